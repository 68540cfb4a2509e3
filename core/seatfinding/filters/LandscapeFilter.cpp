#include "core/seatfinding/filters/LandscapeFilter.h"

#include <iterator>

namespace grandstand {
namespace {

/// Its contours break into many short rows, and its slope varies widely.
bool isRugged(const Flight& ramp) {
    std::vector<float> slopes;
    std::ranges::transform(ramp.samples, std::back_inserter(slopes), &RowSpot::slope);
    const auto rows = static_cast<float>(ramp.rows.size());
    const float levels = ramp.runTo(ramp.bounds.high.y) / ramp.samples.front().depth + 1;
    return ramp.length < 20 * rows && rows > 3 * levels && quantileOf(slopes, 0.9F) > 3 * quantileOf(slopes, 0.1F);
}

bool isLandscape(const Flight& flight) {
    constexpr float highestTier = 80;
    if (!flight.isRamp()) {
        return false;
    }
    if (flight.bounds.high.y - flight.bounds.low.y > highestTier || isRugged(flight)) {
        return true;
    }
    constexpr float reach = 12;
    const std::size_t every = flight.samples.size() / 4000 + 1;
    PointGrid grid(reach);
    std::vector<float> bulges;
    for (std::size_t index = 0; index < flight.samples.size(); index += every) {
        const RowSpot& spot = flight.samples[index];
        grid.visitNear(spot.position, reach, [&](std::size_t entry, glm::vec3 offset) {
            const RowSpot& other = flight.samples[entry];
            const float aside = glm::dot(offset, spot.right());
            if (std::abs(aside) > reach / 2 && std::abs(glm::dot(offset, spot.front)) < reach / 3) {
                // Stands curve round the field, and hardly ever away from it.
                const float bulge = std::max(0.0F, glm::dot(other.front, spot.right()) * glm::sign(aside));
                bulges.push_back(bulge);
            }
        });
        grid.add(spot.position, index);
    }
    return bulges.size() > 20 && quantileOf(bulges, 0.75F) > 0.25F && quantileOf(bulges, 0.9F) > 0.5F;
}

} // namespace

void dropLandscape(std::vector<Flight>& flights, const Terrain& terrain) {
    const float total = lengthOf(flights);
    std::erase_if(flights, isLandscape);
    if (lengthOf(flights) < total / 2) {
        std::erase_if(flights, [&](const Flight& flight) { return flight.isRamp() && !hasFrontWall(flight, terrain); });
    }
}

} // namespace grandstand
