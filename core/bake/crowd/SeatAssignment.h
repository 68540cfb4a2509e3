#pragma once

#include "core/bake/crowd/SpectatorCatalog.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

/// The `region` that `assignSeats` gives a seat which must stay empty, since its neighbour overhangs it.
inline constexpr std::uint8_t keptClear = 1;

/// In metres: by how much a character's head may be wider than its seat, and the width of a usual seat.
inline constexpr float allowedHeadOverlap = 0.05F;
inline constexpr float usualSeatWidth = 0.5F;

/// Gives each seat of one block its person, its place in the height table, its fill order and its seed.
/// The result depends on the block's own number, and on no other block.
std::vector<SeatRecord> assignSeats(const Seating& seating, int blockNumber, const CrowdSettings& crowd,
                                    std::span<const SpectatorCatalog::Occupant> occupants);

} // namespace grandstand
