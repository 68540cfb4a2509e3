#include "core/formats/tables/CrowdTableColumns.h"

#include "core/base/Text.h"

namespace grandstand {
namespace {

const Parameter* parameterHeaded(const Table& table, const std::string& cell) {
    const ColumnHeading heading(cell);
    for (const Parameter& parameter : table.list().schema->parameters) {
        if (sameName(heading.name, columnKey(table, parameter)) || sameName(heading.name, parameter.label)) {
            return &parameter;
        }
    }
    return nullptr;
}

std::string knownColumns(const Table& table) {
    std::string keys;
    for (const Parameter& parameter : table.list().schema->parameters) {
        keys += (keys.empty() ? "" : ", ") + columnKey(table, parameter);
    }
    return keys;
}

Result<> recogniseColumns(const Table& table, CsvTable& grid) {
    const GridRow& headings = grid.rows[grid.header];
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const Parameter* parameter = parameterHeaded(table, headings[column]);
        const std::string place = grid.placeOf(grid.header, column);
        const std::string unit = ColumnHeading(headings[column]).unit;
        if (parameter == nullptr && !headings[column].empty() && !headsNotes(headings[column])) {
            return fail(place + ": unknown column; the " + std::string(table.name) + " table has " +
                        knownColumns(table));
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
    const Parameter& key = table.list().schema->parameters.front();
    if (std::count(grid.columns.begin(), grid.columns.end(), &key) == 0) {
        return fail("row " + std::to_string(grid.header + 1) + ": the header has no column " +
                    inQuotes(columnKey(table, key)));
    }
    return {};
}

} // namespace

std::string columnKey(const Table& table, const Parameter& parameter) {
    return std::string(parameter.key == "name" ? table.list().schema->noun : parameter.key);
}

bool headsNotes(const std::string& cell) {
    constexpr std::array names{"note", "notes", "comment", "comments", "remark", "remarks"};
    return std::ranges::any_of(names, [&](const char* name) { return sameName(cell, name); });
}

Result<CsvTable> findHeader(const Table& table, std::string_view text) {
    const auto isKnown = [&](const std::string& cell) { return parameterHeaded(table, cell) != nullptr; };
    return findHeaderRow(text, isKnown, "the " + std::string(table.name) + " table has " + knownColumns(table))
        .and_then([&](CsvTable&& grid) { return recogniseColumns(table, grid).map([&] { return std::move(grid); }); });
}

} // namespace grandstand
