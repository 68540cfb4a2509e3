#pragma once

#include "core/runtime/crowd/CrowdFrame.h"
#include "core/runtime/crowd/Outfits.h"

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
    /// These three are in radians, within ±π: the billboard's yaw, the yaw that the person looks along, and the yaw
    /// from that at which their sprite shows them.
    float yaw = 0;
    float facing = 0;
    float viewYaw = 0;
    /// Which of the crowd's poses.
    int pose = 0;
    int sprite = 0;
    /// How far the display card is raised, from 0 to 1.
    float card = 0;
    Outfit outfit;
};

/// What the shader library works out for a seat, which counts through the whole crowd and lies in `block`.
/// With no `eye` there is no edge-on guard, and the sprite is the front one.
Spectator spectatorAt(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t block, std::size_t seat,
                      std::optional<glm::vec3> eye);

/// Calls `visit(block, row, seat, spectator)` for every seat in the pack's order.
template <class Visit>
void forEachSpectator(const Pack::Crowd& crowd, const CrowdFrame& frame, std::optional<glm::vec3> eye, Visit visit) {
    for (std::size_t block = 0, seat = 0; block < crowd.blocks.size(); ++block) {
        for (int row = 0; const int length : crowd.blocks[block].rows) {
            for (const std::size_t end = seat + length; seat < end; ++seat) {
                visit(crowd.blocks[block], row, crowd.seats[seat], spectatorAt(crowd, frame, block, seat, eye));
            }
            ++row;
        }
    }
}

} // namespace grandstand
