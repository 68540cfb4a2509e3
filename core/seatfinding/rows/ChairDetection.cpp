#include "core/seatfinding/rows/ChairDetection.h"

#include "core/base/Text.h"
#include "core/seatfinding/model/RepeatedShapes.h"

#include <algorithm>
#include <cctype>

namespace grandstand {
namespace {

/// A shape that is repeated less often is no chair.
constexpr std::size_t fewestCopies = 12;
bool hasChairsSize(const ShapeCopy& shape) {
    constexpr float smallestPanArea = 0.12F;
    constexpr float tallestChair = 1.4F;
    constexpr float narrowestChair = 0.25F;
    constexpr float widestChair = 1.1F;
    const glm::vec3 size = shape.size();
    // A loose piece may be no more than a backrest, an arm or a single face.
    const bool hasPan = shape.isWholeObject || (shape.planArea > smallestPanArea && shape.triangles > 2);
    return size.y <= tallestChair && std::min(size.x, size.z) >= narrowestChair &&
           std::max(size.x, size.z) <= widestChair && hasPan;
}

bool isCalledAChair(const ShapeCopy& shape) {
    const std::string name = inLowerCase(shape.object->name + " " + shape.object->material);
    return name.find("chair") != std::string::npos || name.find("seat") != std::string::npos;
}

std::optional<Surface> floorUnder(const ShapeCopy& shape, glm::vec3 place, const ModelProbe& modelProbe) {
    constexpr float thickestPan = 0.2F;
    constexpr float highestBracket = 0.6F;
    constexpr float pastSide = 0.02F;
    constexpr float standsWithin = 0.04F;
    constexpr float underPan = 0.01F;
    constexpr glm::vec3 pastLeg(0.09F, 0, 0.05F);
    const glm::vec3 base = atHeight(inPlan(place), shape.bounds.low.y);
    // Beside it as well, since a ray from under a chair that stands on the floor starts below that.
    for (const glm::vec3 aside : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 beside = base + aside * (shape.size() / 2.0F + pastSide);
        if (const auto floor =
                shape.size().y > thickestPan ? modelProbe.floorAt(beside, standsWithin, standsWithin) : std::nullopt) {
            return floor;
        }
    }
    // A pan by itself may have a leg under its middle.
    const auto under = modelProbe.floorAt(base, -underPan, highestBracket);
    const auto offMiddle = modelProbe.floorAt(base + pastLeg, -underPan, highestBracket);
    return under ? under : offMiddle;
}

/// The level direction from its backrest to its front. A pan at knee height may have its backrest in another piece.
std::optional<glm::vec3> frontOf(const ShapeCopy& shape, const ModelProbe& modelProbe) {
    constexpr float leastLean = 0.02F;
    constexpr float lowestBackrest = 0.15F;
    constexpr float thickestPan = 0.2F;
    constexpr float lowestPan = 0.3F;
    constexpr int directions = 8;
    constexpr float backrestOverPan = 0.27F;
    constexpr float farthestBackrest = 0.45F;
    if (glm::length(shape.lean) > leastLean && shape.size().y > lowestBackrest) {
        return -glm::normalize(shape.lean);
    }
    const auto floor =
        shape.size().y < thickestPan ? floorUnder(shape, shape.bounds.center(), modelProbe) : std::nullopt;
    const glm::vec3 from = atHeight(inPlan(shape.bounds.center()), shape.bounds.high.y + backrestOverPan);
    std::optional<glm::vec3> front;
    float nearest = farthestBackrest;
    for (int index = 0; floor && shape.bounds.high.y > floor->point.y + lowestPan && index < directions; ++index) {
        const glm::vec3 way = facing(fullTurn * static_cast<float>(index) / directions);
        if (const auto backrest = modelProbe.cast(from, way, nearest)) {
            nearest = glm::distance(backrest->point, from);
            front = unitOr(atHeight(inPlan(backrest->normal), 0) * -glm::sign(glm::dot(backrest->normal, way)), -way);
        }
    }
    return front;
}

LooseSeat seatOf(const ShapeCopy& shape, const ModelProbe& modelProbe) {
    constexpr float farthestPivot = 0.5F;
    constexpr float atBaseWithin = 0.01F;
    glm::vec3 place = modelProbe.toWorld(shape.object->pivot);
    // Some formats keep no pivots, and some tools leave them all at the origin.
    if (!shape.isWholeObject || shape.bounds.distanceTo(place) > farthestPivot) {
        place = atHeight(inPlan(shape.bounds.center()), shape.bounds.low.y);
    }
    if (place.y > shape.bounds.low.y - atBaseWithin) {
        const auto floor = floorUnder(shape, place, modelProbe);
        place.y = floor ? floor->point.y : shape.bounds.low.y;
    }
    const auto front = frontOf(shape, modelProbe);
    return {place, front ? std::optional(yawOf(*front)) : std::nullopt};
}

} // namespace

std::vector<LooseSeat> findChairs(const ModelProbe& modelProbe, bool anyShape) {
    constexpr float widestChairSpacing = 1.6F;
    constexpr float largestChairRadius = 1.1F;
    constexpr float sameChairWithin = 0.3F;
    std::vector<LooseSeat> seats;
    PointGrid taken;
    for (Copies& copies : repeatedShapes(modelProbe, fewestCopies, largestChairRadius, Splitting::LoosePieces)) {
        std::erase_if(copies, std::not_fn(hasChairsSize));
        const auto isChair = [&](const ShapeCopy& shape) {
            return isCalledAChair(shape) ||
                   (frontOf(shape, modelProbe) && floorUnder(shape, shape.bounds.center(), modelProbe));
        };
        // Bins and lamps are repeated too, but stand apart.
        if (copies.size() < fewestCopies ||
            (!anyShape && (!standInRows(copies, widestChairSpacing) ||
                           2 * std::ranges::count_if(copies, isChair) < std::ssize(copies)))) {
            continue;
        }
        for (const ShapeCopy& shape : copies) {
            // A chair may be several objects, of which the largest counts.
            if (!taken.hasNear(shape.bounds.center(), sameChairWithin, 1)) {
                taken.add(shape.bounds.center(), 0);
                seats.push_back(seatOf(shape, modelProbe));
            }
        }
    }
    return seats;
}

float commonChairWidth(const ModelProbe& modelProbe) {
    constexpr float squattestNamedChair = 0.6F;
    constexpr float squattestChair = 1.2F;
    constexpr float slenderestChair = 2.6F;
    constexpr float mostOblong = 1.3F;
    constexpr float leastLeanShare = 0.04F;
    constexpr float widestSpacingInWidths = 1.7F;
    constexpr int leastModelInChairs = 8;
    float width = 0;
    std::size_t most = 0;
    // The sections of a stand are repeated in rows too, but are a large part of their model.
    for (const Copies& copies : repeatedShapes(
             modelProbe, fewestCopies, modelProbe.bounds().radius() / leastModelInChairs, Splitting::WholeObjects)) {
        // The copy that is least askew has the smallest bounds.
        const ShapeCopy& shape =
            *std::ranges::min_element(copies, {}, [](const ShapeCopy& copy) { return copy.size().x * copy.size().z; });
        const glm::vec3 size = shape.size();
        const float mean = std::sqrt(size.x * size.z);
        const bool isUpright = size.y > (isCalledAChair(shape) ? squattestNamedChair : squattestChair) * mean &&
                               size.y < slenderestChair * mean;
        if (copies.size() > std::max(most, 3 * fewestCopies) && isUpright &&
            std::max(size.x, size.z) < mostOblong * mean && glm::length(shape.lean) > leastLeanShare * mean &&
            standInRows(copies, widestSpacingInWidths * mean)) {
            width = mean;
            most = copies.size();
        }
    }
    return width;
}

} // namespace grandstand
