#include "preview/cameras/SeatsInView.h"

namespace grandstand {

std::optional<glm::vec2> placeOfSeatInView(const Pack::Crowd& crowd, const View& view) {
    const glm::vec3 ahead = -view.axes()[2];
    std::optional<glm::vec2> place;
    float bestCosine = 0;
    for (std::span<const SeatRecord> seats = *crowd.seats; const Pack::Block& block : crowd.blocks) {
        for (const SeatRecord& seat : seats.first(block.seatCount())) {
            const glm::vec3 position = block.positionOf(seat);
            if (const float cosine = glm::dot(glm::normalize(position - view.eye), ahead); cosine > bestCosine) {
                bestCosine = cosine;
                place = crowd.field.toField(inPlan(position));
            }
        }
        seats = seats.subspan(block.seatCount());
    }
    return place;
}

} // namespace grandstand
