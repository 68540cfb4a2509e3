#include "core/seatfinding/bare/SurfaceProbe.h"

#include "core/seatfinding/rows/RowTracer.h"

namespace grandstand {
namespace {

/// Cosines of 3.5° and 65°.
constexpr float gentlestIncline = 0.9981F;
constexpr float steepestIncline = 0.42F;
/// Rays along a floor keep this low, to pass under benches and chairs.
constexpr float ankleHeight = 0.045F;
/// More than a floor that is laid to a slight fall can seem to rise where such a ray meets it.
constexpr float lowestStep = 0.068F;

} // namespace

bool isSloping(glm::vec3 normal) {
    return normal.y < gentlestIncline && normal.y > steepestIncline;
}

std::optional<Surface> SurfaceProbe::floorAt(glm::vec3 place, float above, float below) const {
    // Round numbers would often fall exactly in a crack between two faces.
    constexpr glm::vec3 nudge(0.00013F, 0, 0.00029F);
    auto floor = cast(place + nudge + worldUp * above, -worldUp, above + below);
    if (!floor || floor->normal.y <= steepestIncline) {
        return std::nullopt;
    }
    floor->point -= nudge;
    return floor;
}

float SurfaceProbe::headroomAt(glm::vec3 point, float from, float most) const {
    const auto ceiling = cast(point + worldUp * from, worldUp, most - from);
    return ceiling ? ceiling->point.y - point.y : most;
}

bool SurfaceProbe::isOnLevel(glm::vec3 place) const {
    return floorAt(place, ankleHeight, ankleHeight).has_value();
}

std::optional<float> SurfaceProbe::extent(glm::vec3 point, glm::vec3 direction, float precision) const {
    constexpr float atRiserWithin = 0.01F;
    constexpr float firstStride = 0.25F;
    constexpr float strideGrowth = 0.3F;
    constexpr float shortOfRiser = 0.005F;
    const auto riser = cast(point + worldUp * ankleHeight, direction, deepestStep);
    const float room = riser ? glm::distance(inPlan(riser->point), inPlan(point)) : deepestStep;
    const auto holds = [&](float distance) { return isOnLevel(point + direction * distance); };
    for (float reached = 0; reached < room - atRiserWithin;) {
        const float next = std::min(reached + firstStride + strideGrowth * reached, room - shortOfRiser);
        if (!holds(next)) {
            return lastHolding(reached, next, precision, holds);
        }
        reached = next;
    }
    return riser ? std::optional(room) : std::nullopt;
}

std::optional<SurfaceProbe::Edge> SurfaceProbe::edgeFrom(glm::vec3 point, glm::vec3 direction, float precision) const {
    constexpr float treadCosine = 0.97F;
    const auto distance = extent(point, direction, precision);
    if (!distance) {
        return std::nullopt;
    }
    // A riser may lean, and bleachers have a gap for one.
    constexpr float nearGap = 0.08F;
    constexpr float farGap = 0.3F;
    const auto riseAt = [&](float gap, float way) {
        const glm::vec3 beyond = point + direction * (*distance + gap) + worldUp * (way * ankleHeight);
        const auto next = cast(beyond, worldUp * way, tallestStep);
        const float rise = next && next->normal.y > treadCosine ? next->point.y - point.y : 0;
        return std::abs(rise) >= lowestStep ? rise : 0;
    };
    const auto riseBeyond = [&](float way) {
        const float rise = riseAt(nearGap, way);
        return rise != 0 ? rise : riseAt(farGap, way);
    };
    // What is too thin to reach the far gap is a parapet.
    const float up = riseAt(farGap, 1) != 0 ? riseBeyond(1) : 0;
    constexpr float pastEdge = 0.01F;
    const bool hasRiser = up != 0 && cast(point + worldUp * ankleHeight, direction, *distance + pastEdge);
    const float down = hasRiser ? 0 : riseBeyond(-1);
    return Edge{*distance, down == 0 || (up != 0 && up < -down) ? up : down};
}

std::optional<glm::vec3> SurfaceProbe::squareTo(glm::vec3 point, glm::vec3 towards) const {
    constexpr int mostSkew = 3;
    constexpr float half = 0.05F;
    constexpr float edgePrecision = 0.0005F;
    const glm::vec3 aside(towards.z, 0, -towards.x);
    const auto first = extent(point + aside * half, towards, edgePrecision);
    const auto second = extent(point - aside * half, towards, edgePrecision);
    if (!first || !second || std::min(*first, *second) == 0 || std::abs(*first - *second) > mostSkew * half) {
        return std::nullopt;
    }
    return glm::normalize(towards * (2 * half) - aside * (*first - *second));
}

std::optional<SurfacePoint> SurfaceProbe::stepAt(glm::vec3 point, glm::vec3 front) const {
    constexpr float backPrecision = 0.004F;
    constexpr float nosePrecision = 0.01F;
    const auto back = squareTo(point, -front);
    front = back ? -*back : squareTo(point, front).value_or(front);
    const auto behind = edgeFrom(point, -front, backPrecision);
    const auto ahead = behind ? edgeFrom(point, front, nosePrecision) : std::nullopt;
    if (!ahead || behind->distance + ahead->distance > deepestStep || (behind->rise <= 0 && ahead->rise >= 0)) {
        return std::nullopt;
    }
    return SurfacePoint{.kind = SurfacePoint::Kind::Step,
                        .point = point,
                        .front = front,
                        .behind = behind->distance,
                        .ahead = ahead->distance,
                        .stepUp = std::max(behind->rise, 0.0F),
                        .stepDown = std::max(-ahead->rise, 0.0F)};
}

SurfacePoint SurfaceProbe::measure(const Surface& surface) const {
    constexpr float nearProbe = 3.0F;
    constexpr float farProbe = 6.5F;
    constexpr float roughPrecision = 0.03F;
    const glm::vec3 point = surface.point;
    if (isSloping(surface.normal)) {
        const glm::vec3 downhill = atHeight(inPlan(surface.normal), 0);
        return {SurfacePoint::Kind::Slope, point, glm::normalize(downhill), glm::length(downhill) / surface.normal.y};
    }
    const auto goesOn = [&](glm::vec3 way) {
        return isOnLevel(point + way * nearProbe) && isOnLevel(point + way * farProbe);
    };
    if (goesOn({1, 0, 0}) && goesOn({-1, 0, 0}) && goesOn({0, 0, 1}) && goesOn({0, 0, -1})) {
        return {.point = point};
    }
    // Opposite edges are weighed as a pair, so that the narrowest way across that falls counts most.
    constexpr int pairs = 4;
    glm::vec3 fall(0);
    constexpr float leastWidth = 0.05F;
    for (int index = 0; index < pairs; ++index) {
        const glm::vec3 way = facing(halfTurn * static_cast<float>(index) / pairs);
        const auto first = edgeFrom(point, way, roughPrecision);
        const auto second = first ? edgeFrom(point, -way, roughPrecision) : std::nullopt;
        if (second) {
            const float width = first->distance + second->distance + leastWidth;
            fall += way * ((glm::sign(second->rise) - glm::sign(first->rise)) / (width * width));
        }
    }
    const glm::vec3 front = unitOr(fall, {});
    const auto rough = front == glm::vec3(0) ? std::nullopt : stepAt(point, front);
    return rough.value_or(SurfacePoint{.point = point});
}

} // namespace grandstand
