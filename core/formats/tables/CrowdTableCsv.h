#pragma once

#include "core/formats/tables/CrowdTableColumns.h"

#include <map>

namespace grandstand {

/// What a table's CSV file holds.
struct TableFile {
    struct Row {
        /// As a spreadsheet numbers it.
        std::size_t number = 0;
        /// Of the cells that are not empty.
        std::map<const Parameter*, Value> values;
    };

    /// `columnsOf` the table, which the file's own columns and values point into.
    Shared<std::vector<Parameter>> parameters;
    std::vector<const Parameter*> columns;
    std::vector<Row> rows;
};

std::string tableAsCsv(const Project& project, const Table& table);

/// Takes what spreadsheets write, and reports anything else by row and column. Names are those of `project`.
Result<TableFile> parseTable(const Project& project, const Table& table, std::string_view text);

/// Whether `text` has a header row of `table`.
bool hasTableHeader(const Project& project, const Table& table, std::string_view text);

} // namespace grandstand
