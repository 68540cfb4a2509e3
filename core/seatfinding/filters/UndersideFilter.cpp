#include "core/seatfinding/filters/UndersideFilter.h"

#include "core/seatfinding/model/SlopeAndHeadroom.h"

namespace grandstand {
namespace {

bool facesUp(const RowSpot& spot, const ModelProbe& modelProbe) {
    constexpr float onFloorWithin = 0.05F;
    const auto floor = modelProbe.floorAt(spot.position, onFloorWithin, onFloorWithin);
    return floor && floor->facesUp;
}

/// Whether `spot` looks out over the front row of its group, and past one that is `otherRun` ahead.
bool isOpenAhead(const RowSpot& spot, const RowGroup& group, float otherRun, const ModelProbe& modelProbe) {
    constexpr float runOverreach = 1.15F;
    constexpr int pastFrontRow = 2;
    const float toFront = std::max(group.runTo(spot.position.y), otherRun);
    const float beyondFront = runOverreach * toFront + pastFrontRow;
    return std::ranges::any_of(std::array{0.0F, group.rake / 2, group.rake}, [&](float fall) {
        const glm::vec3 gaze = spot.front - worldUp * fall;
        const auto hit =
            modelProbe.cast(spot.position + toStandingEye, glm::normalize(gaze), beyondFront * glm::length(gaze));
        return !hit || (isLevel(hit->normal) && hit->point.y < group.bounds.low.y &&
                        glm::dot(hit->point - spot.position, spot.front) > toFront);
    });
}

/// Seating is its ceiling nearly everywhere, and closes it off at the front. Where a slit is left there, the two are
/// wound opposite ways.
bool isUnderside(const RowGroup& group, const RowGroupGrid& grid, const ModelProbe& modelProbe) {
    constexpr std::size_t mostProbes = 300;
    constexpr float rakeTolerance = 0.05F;
    constexpr double leastClosedShare = 0.6;
    constexpr double leastCoveredShare = 0.7;
    constexpr float tallestSlit = 2.8F;
    constexpr int upperRowWithin = 2;
    const std::size_t every = group.samples.size() / mostProbes + 1;
    std::vector<float> gaps;
    double count = 0;
    double closed = 0;
    for (std::size_t index = 0; index < group.samples.size(); index += every) {
        const RowSpot& spot = group.samples[index];
        const auto ceiling = modelProbe.ceilingOver(spot.position);
        const RowSpot* above = nullptr;
        bool couldBeItsTier = false;
        float upperRun = 0;
        if (ceiling) {
            grid.visitNear(
                ceiling->point, upperRowWithin, [&](const RowGroup& upper, const RowSpot& other, glm::vec3 offset) {
                    if (&upper != &group && std::abs(offset.y) < other.reachUp()) {
                        above = &other;
                        upperRun = upper.isRamp() ? 0 : upper.runTo(other.position.y);
                        couldBeItsTier = upper.rake > group.rake - rakeTolerance && (group.isRamp() || !upper.isRamp());
                    }
                });
        }
        ++count;
        closed += above != nullptr && !isOpenAhead(spot, group, upperRun, modelProbe) ? 1 : 0;
        if (couldBeItsTier && facesUp(*above, modelProbe) != facesUp(spot, modelProbe)) {
            gaps.push_back(ceiling->point.y - spot.position.y);
        }
    }
    constexpr float slitQuantile = 0.02F;
    return closed > leastClosedShare * count || (static_cast<double>(gaps.size()) > leastCoveredShare * count &&
                                                 quantileOf(gaps, slitQuantile) < tallestSlit);
}

} // namespace

void dropUndersides(std::vector<RowGroup>& groups, const ModelProbe& modelProbe) {
    dropWhere(groups,
              [&](const RowGroup& group, const RowGroupGrid& grid) { return isUnderside(group, grid, modelProbe); });
}

} // namespace grandstand
