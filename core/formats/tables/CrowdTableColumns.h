#pragma once

#include "core/formats/tables/CrowdTableCsv.h"
#include "core/formats/tables/CsvHeader.h"

namespace grandstand {

/// What a file's header calls a column.
std::string columnKey(const Table& table, const Parameter& parameter);

/// `findHeaderRow` for a table's file, with its columns recognised.
Result<CsvTable> findHeader(const Table& table, std::string_view text);

/// Whether a column so headed is the author's own, and is passed over.
bool headsNotes(const std::string& cell);

} // namespace grandstand
