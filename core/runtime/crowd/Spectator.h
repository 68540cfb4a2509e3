#pragma once

#include "core/runtime/crowd/CrowdFrame.h"

namespace grandstand {

/// One seat in one frame, as a single billboard.
struct Spectator {
    /// On the tread: at the seat or, for somebody who has risen from a chair, in front of it.
    glm::vec3 position{0};
    bool occupied = false;
    /// The region's latest mode, which this person may still be blending into.
    int mode = 0;
    /// In turns.
    float phase = 0;
    /// From the tread to the head line.
    float height = 0;
    /// In radians, within ±π.
    float yaw = 0;
    Pose pose = Pose::Watching;
    int sprite = 0;
    /// How far the display card is raised, from 0 to 1.
    float card = 0;
    /// Multiplies the light on those whom a wave lifts: here and now, and on the crest. Both are 1 with no wave.
    float highlight = 1;
    float crestHighlight = 1;
};

/// The reference for what `spectators.frag` works out on the GPU. `blockSeats` are the seats of `block`.
/// With no `eye` there is no edge-on guard, and the sprite is the front one.
Spectator spectatorAt(const Pack::Crowd& crowd, const CrowdFrame& frame, const Pack::Block& block,
                      std::span<const SeatRecord> blockSeats, std::size_t index, std::optional<glm::vec3> eye);

/// Calls `visit(block, row, seat, spectator)` for every seat in the pack's order.
template <class Visit>
void forEachSpectator(const Pack::Crowd& crowd, const CrowdFrame& frame, std::optional<glm::vec3> eye, Visit visit) {
    std::span<const SeatRecord> seats = *crowd.seats;
    for (const Pack::Block& block : crowd.blocks) {
        std::size_t index = 0;
        for (int row = 0; row < std::ssize(block.rows); ++row) {
            for (int column = 0; column < block.rows[row]; ++column, ++index) {
                visit(block, row, seats[index], spectatorAt(crowd, frame, block, seats, index, eye));
            }
        }
        seats = seats.subspan(index);
    }
}

} // namespace grandstand
