#include "core/formats/Tables.h"

#include "core/base/Text.h"
#include "core/formats/Names.h"
#include "core/formats/TableHeader.h"
#include "core/formats/TypedValues.h"

#include <map>

namespace grandstand {
namespace {

class TableImport {
public:
    TableImport(Project& project, const Table& table, const HeadedGrid& grid)
        : m_project(project), m_table(table), m_schema(*table.list().schema), m_grid(grid) {}

    Result<> applyRow(std::size_t row) {
        const GridRow& cells = m_grid.rows[row];
        if (cells == m_grid.rows[m_grid.header]) {
            return {};
        }
        std::map<const Parameter*, Value> values;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!cells[column].empty() && (column >= m_grid.columns.size() || m_grid.columns[column] == nullptr) &&
                !isNote(cells[column], column)) {
                return tl::unexpected(m_grid.strayCell(row, column));
            }
        }
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column].empty() || m_grid.columns[column] == nullptr) {
                continue;
            }
            const auto value = parseValue({{&m_project, &schemaOf<Project>()}}, *m_grid.columns[column], cells[column]);
            if (!value) {
                return fail(m_grid.placeOf(row, column), value.error());
            }
            values[m_grid.columns[column]] = *value;
        }
        return values.empty() ? Result<>() : store(values, row);
    }

private:
    /// Bare digits are more likely the second half of a number with a decimal comma.
    bool isNote(const std::string& cell, std::size_t column) const {
        const GridRow& headings = m_grid.rows[m_grid.header];
        return column < headings.size() && headsNotes(headings[column]) &&
               cell.find_first_not_of("0123456789") != std::string::npos;
    }

    Result<> store(std::map<const Parameter*, Value>& values, std::size_t row) {
        const std::string place = "row " + std::to_string(row + 1);
        const auto fresh = m_schema.create();
        for (const auto& [parameter, value] : values) {
            parameter->set(*fresh, value);
        }
        for (std::size_t column = 0; column < m_grid.columns.size(); ++column) {
            const Parameter* parameter = m_grid.columns[column];
            if (parameter != nullptr && parameter < m_schema.parameters.data() + m_table.keyColumns &&
                !values.contains(parameter)) {
                return fail(m_grid.placeOf(row, column) + ": is empty, so it is not clear which row is meant");
            }
        }
        auto& items = m_table.list().of(m_project).ownItems();
        const std::size_t index = indexMatching(*fresh);
        if (m_rowOfItem.contains(index)) {
            return fail(place + ": names the same " + std::string(m_schema.noun) + " as row " +
                        std::to_string(m_rowOfItem[index] + 1));
        }
        m_rowOfItem[index] = row;
        if (index < items.size()) {
            const auto updated = m_schema.clone(*items[index]);
            values.erase(&m_schema.parameters.front());
            for (const auto& [parameter, value] : values) {
                parameter->set(*updated, value);
            }
            items[index] = updated;
            return {};
        }
        if (values.size() == 1 && !fresh->name.empty()) {
            return fail(place + ": " + inQuotes(fresh->name) + " is not a " + std::string(m_schema.noun) +
                        " yet, and has no values; give it some or, if it is a note, remove it");
        }
        for (const Parameter& parameter : m_schema.parameters) {
            if (parameter.kind == Parameter::Kind::Reference && !values.contains(&parameter)) {
                return fail(place + ": a new " + std::string(m_schema.noun) + " needs a " + std::string(parameter.key));
            }
        }
        if (items.size() == m_table.list().limit) {
            return fail(place + ": the table would pass its limit of " + std::to_string(items.size()) + " rows");
        }
        fresh->id = newId();
        items.push_back(fresh);
        return {};
    }

    /// The item with the keys of `wanted`, or the end of the list.
    std::size_t indexMatching(const Item& wanted) const {
        const ItemList& list = m_table.list().in(m_project);
        const auto keys = std::span(m_schema.parameters).first(m_table.keyColumns);
        if (keys.front().kind == Parameter::Kind::Text) {
            const int index = indexByName(list, wanted.name);
            return index < 0 ? list.size() : index;
        }
        for (std::size_t index = 0; index < list.size(); ++index) {
            const auto agrees = [&](const Parameter& key) { return key.get(wanted) == key.get(*list.items()[index]); };
            if (std::all_of(keys.begin(), keys.end(), agrees) && !(m_table.keysRepeat && m_rowOfItem.contains(index))) {
                return index;
            }
        }
        return list.size();
    }

    Project& m_project;
    const Table& m_table;
    const Schema& m_schema;
    const HeadedGrid& m_grid;
    std::map<std::size_t, std::size_t> m_rowOfItem;
};

} // namespace

std::string tableAsCsv(const Project& project, const Table& table) {
    const ChildList& list = table.list();
    GridRow cells;
    for (const Parameter& parameter : list.schema->parameters) {
        cells.push_back(columnKey(table, parameter));
    }
    std::string text = csvLine(cells);
    for (const Shared<Item>& item : list.in(project).items()) {
        const Path path{{&project, &schemaOf<Project>()}, {item.get(), list.schema, &list}};
        std::transform(list.schema->parameters.begin(), list.schema->parameters.end(), cells.begin(),
                       [&](const Parameter& parameter) { return cellOf(path, parameter); });
        text += csvLine(cells);
    }
    return text;
}

Result<Project> applyTable(Project project, const Table& table, std::string_view text) {
    const auto grid = findHeader(table, text);
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    TableImport reading(project, table, *grid);
    for (std::size_t row = grid->header + 1; row < grid->rows.size(); ++row) {
        if (const auto applied = reading.applyRow(row); !applied) {
            return tl::unexpected(applied.error());
        }
    }
    return project;
}

Result<Project> importTable(const Project& project, const Table& table, const std::string& path) {
    return readTextFile(path)
        .and_then([&](const std::string& text) { return applyTable(project, table, text); })
        .map_error(errorIn(path));
}

bool hasTableHeader(const Table& table, std::string_view text) {
    return findHeader(table, text).has_value();
}

} // namespace grandstand
