#pragma once

#include "core/base/Error.h"

#include <span>
#include <vector>

namespace grandstand {

using GridRow = std::vector<std::string>;
using Grid = std::vector<GridRow>;

/// Cells without their surrounding spaces. Empty rows are kept, so that row numbers are a spreadsheet's.
Result<Grid> parseCsv(std::string_view text, char separator);

/// One line, with quotation marks where a cell needs them.
std::string csvLine(std::span<const std::string> cells, char separator = ',');

/// Users' text as a cell that a spreadsheet will neither run as a formula nor turn into a date or a number: it gains a
/// leading apostrophe where needed.
std::string guardText(const std::string& text);

/// The inverse of `guardText`.
std::string unguardText(const std::string& cell);

/// The text of a file that a person saved. Errors give the cause alone.
Result<std::string> readTextFile(const std::string& path, int maxMebibytes = 1);

} // namespace grandstand
