#include "core/seatfinding/units/ScaleClues.h"

#include "core/base/Hash.h"
#include "core/seatfinding/model/ModelProbe.h"
#include "core/seatfinding/model/SlopeAndHeadroom.h"
#include "core/seatfinding/rows/ChairDetection.h"
#include "core/seatfinding/rows/Row.h"

#include <algorithm>

namespace grandstand {
namespace {

/// Models are measured at this length, so that no distance here depends on their unit.
constexpr float measuredLength = 200;

template <class Visit>
void visitTriangles(const ModelProbe& modelProbe, Visit visit) {
    for (const ModelObject& object : modelProbe.searchable().objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const Triangle corners = modelProbe.triangle(object, index);
            visit(corners, glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        }
    }
}

/// Points on the faces that could be sat on. A large face has more, but not in proportion, or a model's ground would
/// take them all.
std::vector<Surface> scatterOver(const ModelProbe& modelProbe) {
    constexpr float steepestSeatCosine = 0.57F;
    constexpr double count = 1500;
    constexpr float mostTwiceArea = 100.0F;
    constexpr int alongEdgeSalt = 1;
    constexpr int towardsEdgeSalt = 2;
    const auto shareOf = [&](glm::vec3 normal) {
        const float twiceArea = glm::length(normal);
        return std::abs(normal.y) > steepestSeatCosine * twiceArea ? std::min(twiceArea, mostTwiceArea) : 0;
    };
    double total = 0;
    visitTriangles(modelProbe, [&](const Triangle&, glm::vec3 normal) { total += shareOf(normal); });
    std::vector<Surface> points;
    double sum = 0;
    visitTriangles(modelProbe, [&](const Triangle& corners, glm::vec3 normal) {
        sum += shareOf(normal);
        while (sum > (static_cast<double>(points.size()) + 0.5) * total / count) {
            const glm::vec3 onEdge = glm::mix(corners[1], corners[2], chance(points.size(), alongEdgeSalt));
            points.push_back({glm::mix(corners[0], onEdge, std::sqrt(chance(points.size(), towardsEdgeSalt))),
                              glm::normalize(normal) * glm::sign(normal.y)});
        }
    });
    return points;
}

/// A place on a group of steps.
struct StepSample {
    glm::vec3 point{0};
    glm::vec3 front{0};
    float depth = 0;
};

/// Climbs from `start` over the nearest riser, and gives the steps' depth if it is on one like the next three.
std::optional<StepSample> stepsFrom(const Surface& start, const ModelProbe& modelProbe) {
    constexpr std::size_t stepsCompared = 3;
    constexpr float likeStepShare = 0.25F;
    constexpr float shallowestRake = 0.08F;
    constexpr float steepestRake = 1.3F;
    constexpr float farthestInTreads = 1.3F;
    constexpr float lift = 0.004F;
    constexpr int directions = 6;
    constexpr float behindRiser = 4 * lift;
    constexpr float farthestRiser = measuredLength / 4;
    constexpr float highestTread = measuredLength / 8;
    const auto riserFrom = [&](const Surface& tread, glm::vec3 way) {
        const glm::vec3 along = way - worldUp * (glm::dot(tread.normal, way) / tread.normal.y);
        const auto riser = modelProbe.cast(tread.point + worldUp * lift, glm::normalize(along), farthestRiser);
        return riser && !couldBeTread(riser->normal) ? riser : std::nullopt;
    };
    std::optional<Surface> riser;
    for (int index = 0; couldBeTread(start.normal) && index < directions; ++index) {
        const auto hit = riserFrom(start, facing(fullTurn * static_cast<float>(index) / directions));
        if (hit && (!riser || glm::distance(hit->point, start.point) < glm::distance(riser->point, start.point))) {
            riser = hit;
        }
    }
    if (!riser) {
        return std::nullopt;
    }
    glm::vec3 back = glm::normalize(atHeight(inPlan(riser->normal), 0));
    back *= glm::sign(glm::dot(back, riser->point - start.point));
    const float toRiser = glm::dot(riser->point - start.point, back);
    std::vector<glm::vec2> steps;
    while (riser && steps.size() < stepsCompared) {
        // The next tread is the first face met on the way up just behind the riser.
        const glm::vec3 up = glm::normalize(worldUp * glm::length(inPlan(riser->normal)) + back * riser->normal.y);
        const auto tread = modelProbe.cast(riser->point + back * behindRiser, up, highestTread);
        const auto next = tread && couldBeTread(tread->normal) ? riserFrom(*tread, back) : std::nullopt;
        if (next) {
            steps.emplace_back(glm::dot(next->point - riser->point, back), next->point.y - riser->point.y);
        }
        riser = next;
    }
    const auto isAlike = [&](glm::vec2 step) {
        return glm::distance(step, steps[1]) < likeStepShare * glm::length(steps[1]) &&
               step.y > shallowestRake * step.x && step.y < steepestRake * step.x;
    };
    return steps.size() == stepsCompared && toRiser < farthestInTreads * steps[1].x &&
                   std::ranges::all_of(steps, isAlike)
               ? std::optional(StepSample{start.point, -back, steps[1].x})
               : std::nullopt;
}

/// The longest open span between `stands`, if they go most of the way round it.
float fieldLengthAmong(const std::vector<StepSample>& stands) {
    constexpr float facingInwardsCosine = 0.6F;
    constexpr std::size_t fewestInSector = 8;
    constexpr float leastOpenShare = 0.3F;
    constexpr float mostOpenShare = 0.87F;
    constexpr int fewestBuiltSectors = 10;
    constexpr std::size_t sectors = 12;
    Bounds bounds;
    for (const StepSample& sample : stands) {
        bounds.add(sample.point);
    }
    std::array<std::vector<float>, sectors> distances;
    for (const StepSample& sample : stands) {
        const glm::vec3 inwards = atHeight(inPlan(bounds.center() - sample.point), 0);
        if (glm::dot(inwards, sample.front) > facingInwardsCosine * glm::length(inwards)) {
            distances[static_cast<std::size_t>((yawOf(inwards) / fullTurn + 1) * sectors) % sectors].push_back(
                glm::length(inwards));
        }
    }
    const auto isBuilt = [](const std::vector<float>& sector) { return sector.size() >= fewestInSector; };
    float length = 0;
    constexpr float innerQuantile = 0.02F;
    constexpr float outerQuantile = 0.98F;
    for (std::size_t sector = 0; sector < sectors / 2; ++sector) {
        const std::vector<float>& one = distances[sector];
        const std::vector<float>& other = distances[sector + sectors / 2];
        // A funnel has no open middle, and a leaning fence no depth.
        if (isBuilt(one) && isBuilt(other) &&
            quantileOf(one, innerQuantile) > leastOpenShare * quantileOf(one, outerQuantile) &&
            quantileOf(one, innerQuantile) < mostOpenShare * quantileOf(one, outerQuantile)) {
            length = std::max(length, quantileOf(one, innerQuantile) + quantileOf(other, innerQuantile));
        }
    }
    return std::ranges::count_if(distances, isBuilt) >= fewestBuiltSectors ? length : 0;
}

/// A wall or a sign is flat too, but has no depth to speak of.
bool liesFlat(const ModelProbe& modelProbe) {
    constexpr float tallestShape = 0.6F;
    constexpr float flattestShape = 0.02F;
    glm::dvec3 facingArea(0);
    visitTriangles(modelProbe, [&](const Triangle&, glm::vec3 normal) { facingArea += glm::abs(normal); });
    const glm::vec3 size = modelProbe.bounds().high - modelProbe.bounds().low;
    return size.y < tallestShape * size.z && size.y > flattestShape * size.z && facingArea.y > facingArea.z;
}

ScaleClues cluesWith(UpAxis up, const SearchableModel& searchable) {
    constexpr std::size_t fewestStepSamples = 15;
    constexpr std::size_t samplesPerStepSample = 9;
    constexpr float leastSize = 1e-12F;
    const glm::vec3 size = searchable.bounds.high - searchable.bounds.low;
    PlacedModel placed;
    placed.up = up;
    placed.scale = measuredLength / std::max({size.x, size.y, size.z, leastSize});
    placed.offset = -transformed(searchable.bounds, transformOf(placed)).center();
    const ModelProbe modelProbe(searchable, placed);

    std::vector<StepSample> stands;
    std::vector<float> depths;
    for (const Surface& point : scatterOver(modelProbe)) {
        if (const auto steps = stepsFrom(point, modelProbe)) {
            depths.push_back(stands.emplace_back(*steps).depth);
        } else if (isRaked(point.normal)) {
            stands.push_back({point.point, glm::normalize(atHeight(inPlan(point.normal), 0))});
        }
    }
    // Fewer would be the stairs of a ground that is otherwise ramps.
    const bool isStepped = depths.size() >= fewestStepSamples && samplesPerStepSample * depths.size() > stands.size();
    constexpr float typicalStepQuantile = 0.6F;
    const float stepDepth = isStepped ? quantileOf(depths, typicalStepQuantile) : 0;
    const float chairWidth = commonChairWidth(modelProbe);
    return {.chairWidth = isStepped && chairWidth > stepDepth ? 0 : chairWidth / placed.scale,
            .stepDepth = stepDepth / placed.scale,
            .fieldLength = fieldLengthAmong(stands) / placed.scale,
            .liesFlat = liesFlat(modelProbe)};
}

} // namespace

UpAxis ModelScaleClues::likelyUpAxis(UpAxis stated) const {
    const UpAxis other = stated == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    if ((with(stated).stepDepth > 0) != (with(other).stepDepth > 0)) {
        return with(stated).stepDepth > 0 ? stated : other;
    }
    return with(other).liesFlat && with(stated).chairWidth == 0 && with(stated).fieldLength == 0 ? other : stated;
}

ModelScaleClues measureScaleClues(const SearchableModel& searchable) {
    return {{cluesWith(UpAxis::Y, searchable), cluesWith(UpAxis::Z, searchable)}};
}

} // namespace grandstand
