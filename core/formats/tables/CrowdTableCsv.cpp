#include "core/formats/tables/CrowdTableCsv.h"

#include "core/formats/tables/ValueParsing.h"

namespace grandstand {
namespace {

/// Bare digits are more likely the second half of a number with a decimal comma.
bool isNoteCell(const CsvTable& grid, const std::string& cell, std::size_t column) {
    const GridRow& headings = grid.rows[grid.header];
    return column < headings.size() && headsNotes(headings[column]) &&
           cell.find_first_not_of("0123456789") != std::string::npos;
}

NumberReader numberReaderFor(const CsvTable& grid) {
    NumberReader numbers(grid.separator);
    for (const GridRow& cells : std::span(grid.rows).subspan(grid.header + 1)) {
        for (std::size_t column = 0; column < std::min(cells.size(), grid.columns.size()); ++column) {
            if (grid.columns[column] != nullptr) {
                observeValue(numbers, *grid.columns[column], cells[column]);
            }
        }
    }
    return numbers;
}

Result<TableFile::Row> parseTableRow(const Project& project, const Parameter* afterKeys, const CsvTable& grid,
                                     const NumberReader& numbers, std::size_t row) {
    const GridRow& cells = grid.rows[row];
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (!cells[column].empty() && (column >= grid.columns.size() || grid.columns[column] == nullptr) &&
            !isNoteCell(grid, cells[column], column)) {
            return tl::unexpected(grid.strayCell(row, column));
        }
    }
    TableFile::Row read{row + 1};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column].empty() || grid.columns[column] == nullptr) {
            continue;
        }
        const auto value =
            parseValue({{&project, &schemaOf<Project>()}}, *grid.columns[column], cells[column], numbers);
        if (!value) {
            return fail(grid.placeOf(row, column), value.error());
        }
        read.values[grid.columns[column]] = *value;
    }
    for (std::size_t column = 0; column < grid.columns.size() && !read.values.empty(); ++column) {
        const Parameter* parameter = grid.columns[column];
        if (parameter != nullptr && parameter < afterKeys && !read.values.contains(parameter)) {
            return fail(grid.placeOf(row, column) + ": is empty, so it is not clear which row is meant");
        }
    }
    return read;
}

} // namespace

std::string tableAsCsv(const Project& project, const Table& table) {
    const ChildList& list = table.list();
    const std::vector<Parameter> columns = columnsOf(project, table);
    GridRow cells;
    for (const Parameter& parameter : columns) {
        cells.push_back(guardText(columnKey(table, parameter)));
    }
    std::string text = csvLine(cells);
    for (const Shared<Item>& item : list.in(project).items()) {
        const Path path{{&project, &schemaOf<Project>()}, {item.get(), list.schema, &list}};
        std::transform(columns.begin(), columns.end(), cells.begin(),
                       [&](const Parameter& parameter) { return cellOf(path, parameter); });
        text += csvLine(cells);
    }
    return text;
}

Result<TableFile> parseTable(const Project& project, const Table& table, std::string_view text) {
    const auto parameters = share(columnsOf(project, table));
    const auto grid = findHeader(table, *parameters, text);
    if (!grid) {
        return tl::unexpected(grid.error());
    }
    const NumberReader numbers = numberReaderFor(*grid);
    TableFile file{parameters, grid->columns};
    std::erase(file.columns, nullptr);
    for (std::size_t row = grid->header + 1; row < grid->rows.size(); ++row) {
        if (grid->rows[row] == grid->rows[grid->header]) {
            continue;
        }
        auto read = parseTableRow(project, parameters->data() + table.keyColumns, *grid, numbers, row);
        if (!read) {
            return tl::unexpected(read.error());
        }
        if (!read->values.empty()) {
            file.rows.push_back(std::move(*read));
        }
    }
    return file;
}

bool hasTableHeader(const Project& project, const Table& table, std::string_view text) {
    return findHeader(table, columnsOf(project, table), text).has_value();
}

} // namespace grandstand
