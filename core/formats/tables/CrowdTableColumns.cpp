#include "core/formats/tables/CrowdTableColumns.h"

#include "core/base/NameKey.h"
#include "core/base/Text.h"
#include "core/formats/tables/NameMatching.h"

#include <map>

namespace grandstand {
namespace {

struct Heading {
    const Parameter* parameter = nullptr;
    std::string unit;
};

/// Finds columns by their headings.
class ColumnIndex {
public:
    ColumnIndex(const Table& table, std::span<const Parameter> columns) {
        for (const Parameter& parameter : columns) {
            m_byName.try_emplace(nameKeyOf(folded(columnKey(table, parameter))), &parameter);
            m_byName.try_emplace(nameKeyOf(folded(std::string(parameter.label))), &parameter);
        }
    }

    Heading headed(const std::string& cell) const {
        // A pose's name may end in brackets that hold no unit.
        if (const Parameter* whole = called(unguardText(cell))) {
            return {whole};
        }
        const ColumnHeading heading(cell);
        return {called(heading.name), heading.unit};
    }

private:
    const Parameter* called(const std::string& name) const {
        const auto found = m_byName.find(nameKeyOf(folded(name)));
        return found == m_byName.end() || name.empty() ? nullptr : found->second;
    }

    std::map<std::string, const Parameter*> m_byName;
};

std::string knownColumns(const Table& table, std::span<const Parameter> columns) {
    std::string keys;
    for (const Parameter& parameter : columns) {
        keys += (keys.empty() ? "" : ", ") + columnKey(table, parameter);
    }
    return "the " + std::string(table.name) + " table has " + keys;
}

Result<> recogniseColumns(const Table& table, std::span<const Parameter> columns, const ColumnIndex& index,
                          CsvTable& grid) {
    const GridRow& headings = grid.rows[grid.header];
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto [parameter, unit] = index.headed(headings[column]);
        const std::string place = grid.placeOf(grid.header, column);
        if (parameter == nullptr && !headings[column].empty() && !headsNotes(headings[column])) {
            return fail(
                place + ": unknown column; " + knownColumns(table, columns) +
                (table.name == addressTable.name ? "; if it is a new pose, add that to the project first" : ""));
        }
        if (parameter != nullptr && std::count(grid.columns.begin(), grid.columns.end(), parameter) > 0) {
            return fail(place + ": this column appears twice");
        }
        if (!unit.empty() && !sameName(unit, parameter->unit)) {
            return fail(place + ": " +
                        (parameter->unit.empty() ? "it has no unit" : "its unit is " + std::string(parameter->unit)) +
                        ", not " + inQuotes(unit));
        }
        grid.columns.push_back(parameter);
    }
    const Parameter& key = columns.front();
    if (std::count(grid.columns.begin(), grid.columns.end(), &key) == 0) {
        return fail("row " + std::to_string(grid.header + 1) + ": the header has no column " +
                    inQuotes(columnKey(table, key)));
    }
    return {};
}

} // namespace

std::vector<Parameter> columnsOf(const Project& project, const Table& table) {
    std::vector<Parameter> columns = table.list().schema->parameters;
    for (const Parameter& extra : table.list().extraParameters(project)) {
        columns.emplace_back(extra).key = extra.label;
    }
    return columns;
}

std::string columnKey(const Table& table, const Parameter& parameter) {
    return std::string(parameter.kind == Parameter::Kind::Text ? table.list().schema->noun : parameter.key);
}

bool headsNotes(const std::string& cell) {
    constexpr std::array names{"note", "notes", "comment", "comments", "remark", "remarks"};
    return std::ranges::any_of(names, [&](const char* name) { return sameName(cell, name); });
}

Result<CsvTable> findHeader(const Table& table, std::span<const Parameter> columns, std::string_view text) {
    const ColumnIndex index(table, columns);
    const auto isKnown = [&](const std::string& cell) { return index.headed(cell).parameter != nullptr; };
    return findHeaderRow(text, isKnown, knownColumns(table, columns)).and_then([&](CsvTable&& grid) {
        return recogniseColumns(table, columns, index, grid).map([&] { return std::move(grid); });
    });
}

} // namespace grandstand
