#pragma once

#include "core/project/Project.h"

#include <map>

namespace grandstand {

/// One of the project's lists as a spreadsheet: a row an item, and a column a parameter.
struct Table {
    std::string_view name;
    std::string_view listKey;
    /// How many of the first columns say which row is meant.
    std::size_t keyColumns = 1;
    /// Whether several rows may have one key. Their other columns then tell them apart.
    bool keysRepeat = false;

    const ChildList& list() const { return *schemaOf<Project>().list(listKey); }
};

inline constexpr Table vibrationTable{"vibration", "modes"};
inline constexpr Table addressTable{"addresses", "addresses", 2};
inline constexpr Table ruleTable{"rules", "rules", 2, true};
inline constexpr std::array<Table, 3> allTables{vibrationTable, addressTable, ruleTable};

/// What a table's CSV file holds.
struct TableFile {
    struct Row {
        /// As a spreadsheet numbers it.
        std::size_t number = 0;
        /// Of the cells that are not empty.
        std::map<const Parameter*, Value> values;
    };

    std::vector<const Parameter*> columns;
    std::vector<Row> rows;
};

std::string tableAsCsv(const Project& project, const Table& table);

/// Takes what spreadsheets write, and reports anything else by row and column. Names of modes are those of `project`.
Result<TableFile> parseTable(const Project& project, const Table& table, std::string_view text);

/// Whether `text` has a header row of `table`.
bool hasTableHeader(const Table& table, std::string_view text);

} // namespace grandstand
