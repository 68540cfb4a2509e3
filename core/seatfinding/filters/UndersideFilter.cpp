#include "core/seatfinding/filters/UndersideFilter.h"

namespace grandstand {
namespace {

bool facesUp(const RowSpot& spot, const ModelProbe& modelProbe) {
    const auto floor = modelProbe.floorAt(spot.position, 0.05F, 0.05F);
    return floor && floor->facesUp;
}

/// Whether `spot` looks out over the front row of its group, and past one that is `otherRun` ahead.
bool isOpenAhead(const RowSpot& spot, const RowGroup& group, float otherRun, const ModelProbe& modelProbe) {
    const float toFront = std::max(group.runTo(spot.position.y), otherRun);
    const float beyondFront = 1.15F * toFront + 2;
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
    const std::size_t every = group.samples.size() / 300 + 1;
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
            grid.visitNear(ceiling->point, 2, [&](const RowGroup& upper, const RowSpot& other, glm::vec3 offset) {
                if (&upper != &group && std::abs(offset.y) < other.reachUp()) {
                    above = &other;
                    upperRun = upper.isRamp() ? 0 : upper.runTo(other.position.y);
                    couldBeItsTier = upper.rake > group.rake - 0.05F && (group.isRamp() || !upper.isRamp());
                }
            });
        }
        ++count;
        closed += above != nullptr && !isOpenAhead(spot, group, upperRun, modelProbe) ? 1 : 0;
        if (couldBeItsTier && facesUp(*above, modelProbe) != facesUp(spot, modelProbe)) {
            gaps.push_back(ceiling->point.y - spot.position.y);
        }
    }
    return closed > 0.6 * count || (static_cast<double>(gaps.size()) > 0.7 * count && quantileOf(gaps, 0.02F) < 2.8F);
}

} // namespace

void dropUndersides(std::vector<RowGroup>& groups, const ModelProbe& modelProbe) {
    dropWhere(groups,
              [&](const RowGroup& group, const RowGroupGrid& grid) { return isUnderside(group, grid, modelProbe); });
}

} // namespace grandstand
