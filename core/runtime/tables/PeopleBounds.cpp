#include "core/runtime/tables/PeopleBounds.h"

#include "core/runtime/pack/SpriteCell.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

Bounds boundsOfSeats(const Pack::Block& block, std::span<const SeatRecord> seats) {
    SeatRecord low = seats.empty() ? SeatRecord() : seats.front();
    SeatRecord high = low;
    for (const SeatRecord& seat : seats) {
        low.offset = glm::min(low.offset, seat.offset);
        high.offset = glm::max(high.offset, seat.offset);
    }
    return {block.positionOf(low), block.positionOf(high)};
}

PeopleBounds::PeopleBounds(const Pack::Crowd& crowd) {
    // People who stand, or who have little passion, swing about a height above the mode's own centre.
    double center = crowd.standingHeight;
    double amplitude = 0;
    for (const Pack::Mode& mode : crowd.modes) {
        center = std::max(center, mode.center);
        amplitude = std::max(amplitude, std::abs(mode.amplitude));
    }
    double overHead = ShaderLibrary::gsCardReach;
    double scale = 1;
    for (const Pack::Person& person : crowd.persons) {
        overHead = std::max(overHead, cellHeightMetres * person.scale - person.headLine);
        scale = std::max(scale, person.scale);
    }
    constexpr double slide = ShaderLibrary::gsSlidePerLean + ShaderLibrary::gsSlideOfOddSeats;
    const double top = std::max(center + amplitude + overHead, slide);
    // A billboard leans away from the eye and slides towards it, so sideways the two never add up.
    m_aside = static_cast<float>(ShaderLibrary::gsMostLean * top + scale * cellWidthMetres / 2);
    m_above = static_cast<float>(std::hypot(top, slide));
    // Seen from above, a character's billboard reaches under the middle of its tread.
    m_below = ShaderLibrary::gsSlideOfOddSeats;
    for (const PackCharacter& character : crowd.characters.all) {
        m_below = std::max(m_below, static_cast<float>(character.width / 2));
    }

    // A mesh that takes on its sprite's view turns about its head, which swings its feet by up to this.
    constexpr float swing = 0.3F;
    float step = 0;
    for (const Pack::Block& block : crowd.blocks) {
        step = std::max(step, std::abs(block.standingStep));
    }
    for (const Pack::Person& person : crowd.persons) {
        if (person.isCharacter()) {
            const double over = std::max(0.0, cellHeightMetres * person.scale - person.headLine);
            const auto radius = static_cast<float>(crowd.characters.all[person.character].width / 2);
            m_mesh = {std::max(m_mesh.radius, radius + step + swing),
                      std::max(m_mesh.top, static_cast<float>(center + amplitude + over))};
        }
    }
}

Bounds PeopleBounds::of(const Pack::Block& block, std::span<const SeatRecord> seats) const {
    const Bounds feet = boundsOfSeats(block, seats);
    const float aside = m_aside + std::abs(block.standingStep);
    return {feet.low - glm::vec3(aside, m_below, aside), feet.high + glm::vec3(aside, m_above, aside)};
}

} // namespace grandstand
