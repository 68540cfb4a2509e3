#pragma once

#include "core/project/ItemPath.h"

#include <optional>
#include <random>

namespace grandstand {

/// Another allowed value, where there is one that needs no file.
std::optional<Value> anotherValue(const Path& path, const Parameter& parameter);

/// Adds to, copies or removes any one item.
void changeAtRandom(Project& project, std::mt19937& random);

/// Likewise, or sets any one value, or paints. The edit may be one that changes nothing.
void editAtRandom(Project& project, std::mt19937& random);

} // namespace grandstand
