#pragma once

#include "core/project/items/Stands.h"
#include "core/seatfinding/rows/RowsFromSeats.h"

#include <span>
#include <vector>

namespace grandstand {

/// Blocks that list the seats of `pieces`, sorted into rows: one, unless there are more rows than a block may have.
/// A spot with a source takes its yaw and region from `sources`. They have no id, name or number yet.
std::vector<Block> listedBlocks(std::vector<Row> pieces, std::span<const LooseSeat> sources);

} // namespace grandstand
