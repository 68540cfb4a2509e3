#pragma once

#include "core/runtime/pack/ManifestPath.h"

// What the checks of a pack's parts share.

namespace grandstand {

/// In metres, up or down.
inline constexpr double greatestHeight = 20;

/// Calls `check(item, its path)` for each item of the list at `list`.
void checkEach(const auto& items, const ManifestPath& list, const auto& check) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        check(items[index], list / index);
    }
}

bool indexes(std::int64_t index, const auto& list) {
    return index >= 0 && index < static_cast<std::int64_t>(list.size());
}

} // namespace grandstand
