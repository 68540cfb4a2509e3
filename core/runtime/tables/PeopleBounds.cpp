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
    m_highestHead = static_cast<float>(center + amplitude);
    // Seen from above, a character's billboard reaches under the middle of its tread.
    m_below = ShaderLibrary::gsSlideOfOddSeats;
    for (const PackCharacter& character : crowd.characters.all) {
        m_below = std::max(m_below, static_cast<float>(character.width / 2));
    }
}

Bounds PeopleBounds::of(const Pack::Block& block, std::span<const SeatRecord> seats) const {
    return round(block, boundsOfSeats(block, seats));
}

Bounds PeopleBounds::round(const Pack::Block& block, const Bounds& feet) const {
    const float aside = m_aside + std::abs(block.standingStep);
    return {feet.low - glm::vec3(aside, m_below, aside), feet.high + glm::vec3(aside, m_above, aside)};
}

Bounds PeopleBounds::ofMesh(const Pack::Crowd& crowd, const Pack::Block& block, const SeatRecord& seat) const {
    const Pack::Person& person = crowd.persons[seat.person()];
    const float aside =
        static_cast<float>(crowd.characters.all[person.character].width / 2) + std::abs(block.standingStep);
    const float top = m_highestHead + static_cast<float>(cellHeightMetres * person.scale - person.headLine);
    const glm::vec3 foot = block.positionOf(seat);
    return {foot - glm::vec3(aside, 0, aside), foot + glm::vec3(aside, top, aside)};
}

} // namespace grandstand
