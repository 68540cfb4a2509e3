#pragma once

#include "core/project/schema/Node.h"

namespace grandstand {

/// The item's name or, for a type that has none, a few words from its first values.
std::string titleOf(const Path& path);

/// A title for items that are told apart only by their place, such as "Leaves #3".
std::string numberedInOwner(const Path& path);

/// Such as `block "N 3"`, for messages.
std::string mention(const Path& path);

/// A value as a table shows it: numbers with a point, and references by name.
std::string textOf(const Path& path, const Parameter& parameter);

} // namespace grandstand
