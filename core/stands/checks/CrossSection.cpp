#include "core/stands/checks/CrossSection.h"

#include "core/stands/checks/Sightlines.h"

namespace grandstand {
namespace {

/// The plane through one seat, along the way that it faces.
struct Plane {
    Seat seat;
    /// Of that seat from the pitch.
    float distance = 0;

    float aside(glm::vec3 point) const { return glm::dot(point - seat.position, across(seat.yaw)); }
    float back(glm::vec3 point) const { return distance - glm::dot(point - seat.position, facing(seat.yaw)); }
};

/// A row counts where it has a seat within `reach` of the plane.
BlockCut cutOf(const Block& block, const Plane& plane, float reach, const Field& field) {
    const Seating seating = layOutSeats(block);
    const std::vector<float> values = sightlinesOf(seating, field);
    BlockCut cut{block.id, block.rowDepth, block.structure == Structure::Solid};
    for (int row = 0; row < seating.rowCount(); ++row) {
        const auto seats = seating.row(row);
        const auto offset = [&](const Seat& seat) { return std::abs(plane.aside(seat.position)); };
        const auto nearest = std::ranges::min_element(seats, {}, offset);
        if (nearest != seats.end() && offset(*nearest) < reach &&
            glm::dot(facing(nearest->yaw), facing(plane.seat.yaw)) > 0.5F) {
            cut.rows.push_back({row,
                                {plane.back(nearest->position), nearest->position.y - field.level},
                                values[seating.rowStarts[row] + (nearest - seats.begin())]});
        }
    }
    return cut;
}

bool crosses(const Block& block, const Plane& plane) {
    const std::vector<glm::vec3> rim = rimOf(block);
    const auto isLeft = [&](glm::vec3 point) { return plane.aside(point) < 0; };
    return std::ranges::any_of(rim, isLeft) && !std::ranges::all_of(rim, isLeft);
}

} // namespace

std::vector<BlockCut> sectionThrough(const Project& project, const Block& block) {
    constexpr float tieMargin = 1e-4F;
    const Field& field = *project.field;
    const Seating seating = layOutSeats(block);
    if (seating.seats.empty()) {
        return {};
    }
    const std::vector<float> values = sightlinesOf(seating, field);
    std::size_t worst = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        // Of seats that see alike the first is kept, which is by an aisle and so clear of entrances.
        if (!std::isnan(values[index]) && (std::isnan(values[worst]) || values[index] < values[worst] - tieMargin)) {
            worst = index;
        }
    }
    const glm::vec2 place = inPlan(seating.seats[worst].position);
    const Plane plane{seating.seats[worst], glm::distance(place, nearestOnPitch(place, field))};
    std::vector<BlockCut> cuts{cutOf(block, plane, std::numeric_limits<float>::max(), field)};
    for (const Stand& stand : project.stands) {
        for (const Block& other : stand.blocks) {
            if (other.id == block.id || isHidden(stand, other) || !crosses(other, plane)) {
                continue;
            }
            constexpr float acrossAnEntrance = 2.5F;
            if (BlockCut cut = cutOf(other, plane, acrossAnEntrance, field); !cut.rows.empty()) {
                cuts.push_back(std::move(cut));
            }
        }
    }
    return cuts;
}

} // namespace grandstand
