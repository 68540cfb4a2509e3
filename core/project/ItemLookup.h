#pragma once

#include "core/project/ItemPath.h"

#include <unordered_set>

// Finding many items at once. A search for each in turn would take time by the square of their number.

namespace grandstand {

/// The ids must outlive it.
using IdSet = std::unordered_set<std::string_view>;

IdSet idsIn(const ItemList& list);

/// The path to each of `ids`, in their order. It is empty where there is no such item.
std::vector<Path> pathsTo(const Project& project, std::span<const Id> ids);

/// As `editItem`, for each of `paths`. These must point into a copy of `project` as it is.
std::vector<Item*> editItems(Project& project, std::span<const Path> paths);

} // namespace grandstand
