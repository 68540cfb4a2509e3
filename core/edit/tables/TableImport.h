#pragma once

#include "core/formats/tables/CrowdTableCsv.h"

namespace grandstand {

enum class TableMerge {
    /// Updates the rows that the file names, and adds its new ones at the end. Empty cells change nothing.
    Update,
    /// Leaves the file's rows alone in the table, in its order. Empty cells take their defaults, and columns that the
    /// file lacks keep their values. What depended on a removed row goes with it.
    Replace
};

/// `project` with the CSV `text` imported into `table`. Errors name the row.
Result<Project> applyTable(Project project, const Table& table, std::string_view text,
                           TableMerge merge = TableMerge::Update);

/// Errors name the file too.
Result<Project> importTable(const Project& project, const Table& table, const std::string& path,
                            TableMerge merge = TableMerge::Update);

} // namespace grandstand
