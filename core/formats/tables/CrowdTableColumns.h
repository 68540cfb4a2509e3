#pragma once

#include "core/formats/tables/CsvHeader.h"
#include "core/project/Project.h"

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

inline constexpr Table vibrationTable{.name = "vibration", .listKey = "modes"};
inline constexpr Table addressTable{.name = "addresses", .listKey = "addresses", .keyColumns = 2};
inline constexpr Table ruleTable{.name = "rules", .listKey = "rules", .keyColumns = 2, .keysRepeat = true};
inline constexpr Table poseTable{.name = "poses", .listKey = "poses"};
inline constexpr Table customEventTable{.name = "custom-events", .listKey = "customEvents"};
/// A header that fits several tables is meant for the last of them.
inline constexpr std::array allTables{customEventTable, poseTable, vibrationTable, addressTable, ruleTable};

/// What the table's columns hold in `project`, where each pose has one under its name.
std::vector<Parameter> columnsOf(const Project& project, const Table& table);

/// What a file's header calls a column.
std::string columnKey(const Table& table, const Parameter& parameter);

/// `findHeaderRow` for a table's file, with its columns recognised. They point into `columns`.
Result<CsvTable> findHeader(const Table& table, std::span<const Parameter> columns, std::string_view text);

/// Whether a column so headed is the author's own, and is passed over.
bool headsNotes(const std::string& cell);

} // namespace grandstand
