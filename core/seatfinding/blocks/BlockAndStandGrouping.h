#pragma once

#include "core/project/items/Stands.h"
#include "core/seatfinding/rows/RowsFromSeats.h"

#include <span>
#include <vector>

namespace grandstand {

/// In metres, where a model has no aisles: that of 28 seats.
inline constexpr float usualBlockWidth = 14;

/// Groups rows of seats into blocks, at aisles or else about `blockWidth` apart, and those into stands named by side
/// and tier, such as "North upper". A stand's blocks run from left to right. They have no ids, names or numbers yet.
std::vector<Stand> groupIntoStands(const std::vector<Row>& rows, std::span<const LooseSeat> sources, float blockWidth);

} // namespace grandstand
