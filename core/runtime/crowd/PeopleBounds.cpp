#include "core/runtime/crowd/PeopleBounds.h"

namespace grandstand {

Bounds boundsOfPeople(const Pack::Block& block, std::span<const SeatRecord> seats) {
    if (seats.empty()) {
        return {};
    }
    SeatRecord low = seats.front();
    SeatRecord high = low;
    for (const SeatRecord& seat : seats) {
        low.offset = glm::min(low.offset, seat.offset);
        high.offset = glm::max(high.offset, seat.offset);
    }
    constexpr float aside = 2;
    constexpr float above = 3;
    return {block.positionOf(low) - glm::vec3(aside, 0, aside),
            block.positionOf(high) + glm::vec3(aside, above, aside)};
}

} // namespace grandstand
