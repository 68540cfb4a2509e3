#pragma once

#include "core/project/items/Stands.h"

#include <set>

namespace grandstand {

/// `block` with only those of its listed seats that are at `rowsAndColumns`. They keep their places and their paint.
Block partOf(const Block& block, const std::set<std::pair<int, int>>& rowsAndColumns);

} // namespace grandstand
