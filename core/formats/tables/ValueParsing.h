#pragma once

#include "core/formats/tables/NumberReader.h"
#include "core/project/ItemPath.h"

namespace grandstand {

/// Reads a value as people type it: with a decimal comma, its unit, a percentage, or a name in any letter case.
/// The result is within the parameter's range. `path` leads to the item, or to any other that sees the same lists.
Result<Value> parseValue(const Path& path, const Parameter& parameter, const std::string& text);

/// The same for one cell of many, all of which `observeValue` has shown to `numbers`.
Result<Value> parseValue(const Path& path, const Parameter& parameter, const std::string& text,
                         const NumberReader& numbers);

/// Has `numbers` observe any numbers in a cell.
void observeValue(NumberReader& numbers, const Parameter& parameter, const std::string& text);

/// A value as a cell for a spreadsheet, which `parseValue` reads back.
std::string cellOf(const Path& path, const Parameter& parameter);

} // namespace grandstand
