#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// One of the project's lists as a spreadsheet: a row an item, and a column a parameter.
struct Table {
    std::string_view name;
    std::string_view listKey;
    /// How many of the first columns say which row is meant.
    std::size_t keyColumns = 1;
    /// Whether several rows may have one key. They are then matched in order.
    bool keysRepeat = false;

    const ChildList& list() const { return *schemaOf<Project>().list(listKey); }
};

inline constexpr Table vibrationTable{"vibration", "modes"};
inline constexpr Table addressTable{"addresses", "addresses", 2};
inline constexpr Table ruleTable{"rules", "rules", 2, true};
inline constexpr std::array<Table, 3> allTables{vibrationTable, addressTable, ruleTable};

std::string tableAsCsv(const Project& project, const Table& table);

/// `project` with the rows and columns that `text` names updated, and its new rows added. Empty cells change nothing.
/// Takes what spreadsheets write, and reports anything else by row and column.
Result<Project> applyTable(Project project, const Table& table, std::string_view text);

/// Errors name the file.
Result<Project> importTable(const Project& project, const Table& table, const std::string& path);

/// Whether `text` has a header row of `table`.
bool hasTableHeader(const Table& table, std::string_view text);

} // namespace grandstand
