#include "core/seatfinding/filters/UndersideFilter.h"

namespace grandstand {
namespace {

bool facesUp(const RowSpot& spot, const Terrain& terrain) {
    const auto floor = terrain.floorAt(spot.position, 0.05F, 0.05F);
    return floor && floor->facesUp;
}

/// Whether `spot` looks out over the front row of its flight, and past one that is `otherRun` ahead.
bool isOpenAhead(const RowSpot& spot, const Flight& flight, float otherRun, const Terrain& terrain) {
    const float toFront = std::max(flight.runTo(spot.position.y), otherRun);
    const float beyondFront = 1.15F * toFront + 2;
    return std::ranges::any_of(std::array{0.0F, flight.rake / 2, flight.rake}, [&](float fall) {
        const glm::vec3 gaze = spot.front - worldUp * fall;
        const auto hit =
            terrain.cast(spot.position + toStandingEye, glm::normalize(gaze), beyondFront * glm::length(gaze));
        return !hit || (isLevel(hit->normal) && hit->point.y < flight.bounds.low.y &&
                        glm::dot(hit->point - spot.position, spot.front) > toFront);
    });
}

/// Seating is its ceiling nearly everywhere, and closes it off at the front. Where a slit is left there, the two are
/// wound opposite ways.
bool isUnderside(const Flight& flight, const FlightGrid& grid, const Terrain& terrain) {
    const std::size_t every = flight.samples.size() / 300 + 1;
    std::vector<float> gaps;
    double count = 0;
    double closed = 0;
    for (std::size_t index = 0; index < flight.samples.size(); index += every) {
        const RowSpot& spot = flight.samples[index];
        const auto ceiling = terrain.ceilingOver(spot.position);
        const RowSpot* above = nullptr;
        bool couldBeItsTier = false;
        float upperRun = 0;
        if (ceiling) {
            grid.visitNear(ceiling->point, 2, [&](const Flight& upper, const RowSpot& other, glm::vec3 offset) {
                if (&upper != &flight && std::abs(offset.y) < other.reachUp()) {
                    above = &other;
                    upperRun = upper.isRamp() ? 0 : upper.runTo(other.position.y);
                    couldBeItsTier = upper.rake > flight.rake - 0.05F && (flight.isRamp() || !upper.isRamp());
                }
            });
        }
        ++count;
        closed += above != nullptr && !isOpenAhead(spot, flight, upperRun, terrain) ? 1 : 0;
        if (couldBeItsTier && facesUp(*above, terrain) != facesUp(spot, terrain)) {
            gaps.push_back(ceiling->point.y - spot.position.y);
        }
    }
    return closed > 0.6 * count || (static_cast<double>(gaps.size()) > 0.7 * count && quantileOf(gaps, 0.02F) < 2.8F);
}

} // namespace

void dropUndersides(std::vector<Flight>& flights, const Terrain& terrain) {
    dropWhere(flights,
              [&](const Flight& flight, const FlightGrid& grid) { return isUnderside(flight, grid, terrain); });
}

} // namespace grandstand
