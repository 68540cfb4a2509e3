#include "core/seatfinding/field/PlayingArea.h"

#include "core/seatfinding/field/AreaMoments.h"
#include "core/seatfinding/model/SlopeAndHeadroom.h"
#include "core/seatfinding/rows/Row.h"

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

constexpr float levelFaceWithin = 0.01F;
constexpr float farthestWall = 250;

/// The mean place of the model's rising parts, which outlying trees and a wide landscape sway little.
glm::vec2 middleOfBuildings(const ModelProbe& modelProbe) {
    glm::dvec3 sum(0);
    double weight = 0;
    for (const ModelObject& object : modelProbe.searchable().objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const Triangle corners = modelProbe.triangle(object, index);
            const double upright = glm::length(inPlan(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
            sum += glm::dvec3(corners[0] + corners[1] + corners[2]) * (upright / 3);
            weight += upright;
        }
    }
    return inPlan(weight > 0 ? glm::vec3(sum / weight) : modelProbe.bounds().center());
}

/// The stands and walls that face `eye`, each point of them as a seat.
std::vector<Seat> frontsSeenFrom(const ModelProbe& modelProbe, glm::vec3 eye, int directions) {
    constexpr float glancingCosine = 0.5F;
    // Of the angle between two rays, so that none runs along an axis of the model.
    constexpr float offAxisShare = 0.3F;
    std::vector<Seat> fronts;
    for (int index = 0; index < directions; ++index) {
        const glm::vec3 direction =
            facing(fullTurn * (static_cast<float>(index) + offAxisShare) / static_cast<float>(directions));
        if (const auto wall = modelProbe.cast(eye, direction, farthestWall)) {
            const glm::vec3 normal = unitOr(atHeight(inPlan(wall->normal), 0), worldUp);
            // What is seen at a glancing angle is the side of a tunnel or of a stand.
            if (const float squareness = -glm::dot(normal, direction); std::abs(squareness) > glancingCosine) {
                fronts.push_back({wall->point, yawOf(normal * squareness)});
            }
        }
    }
    return withoutStrays(std::move(fronts));
}

/// Whether `place` is in the open or under a high roof, and not inside a hollow stand.
bool isInTheOpen(const ModelProbe& modelProbe, glm::vec3 place) {
    constexpr int fewestOpenProbes = 3;
    constexpr float openHeightShare = 0.6F;
    constexpr float mostOpenHeight = 20.0F;
    const float reach = std::min(openHeightShare * (modelProbe.bounds().high.y - place.y), mostOpenHeight);
    constexpr std::array<glm::vec3, 5> asides{{{0, 0, 0}, {10, 0, 0}, {-10, 0, 0}, {0, 0, 10}, {0, 0, -10}}};
    return std::ranges::count_if(asides, [&](glm::vec3 aside) {
               return !modelProbe.cast(place + aside, worldUp, reach);
           }) >= fewestOpenProbes;
}

/// How far the ground is clear of stands and walls from `from`, up to `reach`.
float clearance(const ModelProbe& modelProbe, glm::vec3 from, glm::vec3 direction, float reach) {
    constexpr float rayHeight = 0.5F;
    constexpr int highestOverhang = 6;
    const auto wall = modelProbe.cast(from + worldUp * rayHeight, direction, reach);
    reach = wall ? glm::distance(inPlan(wall->point), inPlan(from)) : reach;
    // A stand need have no front wall.
    for (int metres = 0; static_cast<float>(metres) < reach; ++metres) {
        if (modelProbe.cast(from + direction * static_cast<float>(metres) + worldUp * rayHeight, worldUp,
                            highestOverhang)) {
            return static_cast<float>(metres);
        }
    }
    return reach;
}

/// The level faces of a model below `height`: by object and height, and by height alone, since a mown pitch may be
/// made of several objects.
std::map<std::pair<const ModelObject*, long>, AreaMoments> levelFacesOf(const ModelProbe& modelProbe, float height) {
    std::map<std::pair<const ModelObject*, long>, AreaMoments> faces;
    for (const ModelObject& object : modelProbe.searchable().objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const auto [first, second, third] = modelProbe.triangle(object, index);
            if (first.y < height && std::abs(second.y - first.y) < levelFaceWithin &&
                std::abs(third.y - first.y) < levelFaceWithin) {
                for (const ModelObject* owner : std::array<const ModelObject*, 2>{&object, nullptr}) {
                    faces[{owner, std::lround(100 * first.y)}].add({inPlan(first), inPlan(second), inPlan(third)});
                }
            }
        }
    }
    return faces;
}

} // namespace

bool isWholeGround(const Bounds& bounds) {
    constexpr int narrowestGround = 40;
    constexpr int longestGround = 10'000;
    const glm::vec2 size = inPlan(bounds.high - bounds.low);
    return std::min(size.x, size.y) > narrowestGround && std::max(size.x, size.y) < longestGround;
}

FieldFrame tidied(const FieldFrame& frame) {
    constexpr double atOriginWithin = 0.3;
    constexpr double squareWithinDegrees = 0.3;
    constexpr int stepsPerMetre = 20;
    constexpr int stepsPerDegree = 20;
    const double square = 90 * std::round(frame.yaw / 90) + 0.0;
    return {glm::length(frame.center) < atOriginWithin ? glm::dvec2(0) : rounded(frame.center, stepsPerMetre),
            std::abs(frame.yaw - square) < squareWithinDegrees ? square : rounded(frame.yaw, stepsPerDegree)};
}

PlayingArea playingAreaAt(const ModelProbe& modelProbe, const FieldFrame& frame, float height) {
    constexpr float sameFloorWithin = 0.15F;
    constexpr int reach = 3;
    constexpr float startAbove = 0.5F;
    constexpr float pitchProbeSpacing = 4.1F;
    constexpr float courtProbeSpacing = 1.1F;
    const Bounds bounds = modelProbe.bounds();
    const float from = height + startAbove;
    constexpr std::size_t most = (2 * reach + 1) * (2 * reach + 1) * 2 / 3;
    std::optional<PlayingArea> uneven;
    // A stage or a court has less floor than a pitch.
    for (const float apart : {pitchProbeSpacing, courtProbeSpacing}) {
        std::vector<float> heights;
        for (int x = -reach; x <= reach; ++x) {
            for (int z = -reach; z <= reach; ++z) {
                const glm::vec3 place = frame.toWorld(atHeight(glm::vec2(x, z) * apart, from));
                if (const auto floor = modelProbe.floorAt(place, 0, from - bounds.low.y + 1);
                    floor && isLevel(floor->normal)) {
                    heights.push_back(floor->point.y);
                }
            }
        }
        if (heights.size() >= most) {
            const float level = medianOf(heights);
            // Where few are at that height, the probes have reached the steps round the floor.
            std::erase_if(heights, [&](float each) { return std::abs(each - level) > sameFloorWithin; });
            if (heights.size() >= most) {
                return {.frame = frame, .level = level, .hasFloor = true};
            }
            uneven = uneven.value_or(PlayingArea{.frame = frame, .level = level, .hasFloor = true});
        }
    }
    return uneven.value_or(PlayingArea{frame, bounds.low.y});
}

double levelOverFloors(const ModelProbe& modelProbe, const Field& field, double gap) {
    constexpr double thickestFloor = 0.12;
    constexpr float smallestFloor = 4;
    constexpr double deepestInGaps = 0.8;
    constexpr float onFaceWithin = 0.01F;
    const glm::vec2 covered = field.pitch ? field.halfSize() + static_cast<float>(field.margin) : glm::vec2(0);
    // By height in centimetres.
    std::map<long, float> areas;
    for (const ModelObject& object : modelProbe.searchable().objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const auto [first, second, third] = modelProbe.triangle(object, index);
            const glm::vec3 middle = (first + second + third) / 3.0F;
            if (middle.y < field.level - deepestInGaps * gap || middle.y > field.level + thickestFloor ||
                std::abs(second.y - first.y) > levelFaceWithin || std::abs(third.y - first.y) > levelFaceWithin) {
                continue;
            }
            const bool isCovered =
                field.grounds || glm::all(glm::lessThan(glm::abs(field.frame().toField(inPlan(middle))), covered));
            // The underside of a stand is no floor.
            const auto top = isCovered ? modelProbe.floorAt(middle, onFaceWithin, onFaceWithin) : std::nullopt;
            if (top && top->facesUp) {
                areas[std::lround(100 * middle.y)] += glm::length(glm::cross(second - first, third - first)) / 2;
            }
        }
    }
    std::erase_if(areas, [](const std::pair<const long, float>& each) { return each.second < smallestFloor; });
    return areas.empty() ? field.level : rounded(static_cast<double>(areas.rbegin()->first) / 100 + gap, 100);
}

std::optional<PlayingArea> modelledPitch(const ModelProbe& modelProbe, const Field& field,
                                         const FieldPlacement& placement, std::span<const Seat> seats) {
    constexpr double leastLength = 0.8;
    constexpr double mostLength = 1.35;
    constexpr double leastWidth = 0.65;
    constexpr double mostWidth = 1.4;
    constexpr double leastOblong = 1.1;
    constexpr double farthestFromOneStand = 0.55;
    constexpr double farthestFromMiddle = 0.25;
    constexpr double areaTolerance = 0.07;
    const float lowest = std::ranges::min(seats, {}, [](const Seat& seat) { return seat.position.y; }).position.y;
    const glm::dvec2 wanted(field.length, field.width);
    std::optional<FieldFrame> best;
    double least = std::numeric_limits<double>::max();
    constexpr int seatOverlap = 2;
    for (const auto& [key, face] : levelFacesOf(modelProbe, lowest + 1)) {
        const auto [frame, size] = face.rectangle();
        const glm::dvec2 ratio = size / wanted;
        const double misfit = glm::distance(ratio, glm::dvec2(1));
        if (misfit >= least || ratio.x < leastLength || ratio.x > mostLength || ratio.y < leastWidth ||
            ratio.y > mostWidth || size.x < leastOblong * size.y ||
            glm::distance(frame.center, placement.frame.center) >
                (placement.isOneSided ? farthestFromOneStand : farthestFromMiddle) * field.length) {
            continue;
        }
        // Some files hold every face twice.
        const double layers = face.area() / (size.x * size.y);
        const Field drawn{.length = size.x, .width = size.y, .center = frame.center, .yaw = frame.yaw};
        if ((std::abs(layers - 1) < areaTolerance || std::abs(layers - 2) < 2 * areaTolerance) &&
            countOnField(seats, drawn, -seatOverlap) == 0) {
            least = misfit;
            // Of its two headings, the one nearer to the placement's.
            best = {frame.center,
                    std::remainder(placement.frame.yaw + std::remainder(frame.yaw - placement.frame.yaw, 180), 360)};
        }
    }
    return best ? std::optional(playingAreaAt(modelProbe, tidied(*best), lowest + 1)) : std::nullopt;
}

std::optional<PlayingArea> playingAreaOf(const ModelProbe& modelProbe, const Field& field) {
    constexpr double squareWithinDegrees = 1.5;
    constexpr int directions = 1440;
    // Over goals and boards.
    constexpr float eyeLevel = 3;
    if (!isWholeGround(modelProbe.bounds())) {
        return std::nullopt;
    }
    // From under any roof, which lies in the model's upper half.
    const float underRoof = modelProbe.bounds().center().y;
    FieldPlacement placement{{middleOfBuildings(modelProbe)}};
    std::vector<Seat> fronts;
    // The second look is from the middle that the first one finds.
    for (int look = 0; look < 2; ++look) {
        const auto level = static_cast<float>(playingAreaAt(modelProbe, placement.frame, underRoof).level);
        const glm::vec3 eye = atHeight(placement.frame.center, level + eyeLevel);
        fronts = frontsSeenFrom(modelProbe, eye, directions);
        if (fronts.size() < directions / 4 || !isInTheOpen(modelProbe, eye)) {
            return std::nullopt;
        }
        if (placement = placeFieldAmong(fronts, field); placement.isOneSided) {
            return std::nullopt;
        }
    }
    // One ring of points tells the heading only to a degree or so, and most grounds are modelled square.
    const double square = 90 * std::round(placement.frame.yaw / 90);
    placement.frame.yaw = std::abs(placement.frame.yaw - square) < squareWithinDegrees ? square : placement.frame.yaw;
    return modelledPitch(modelProbe, field, placement, fronts)
        .value_or(playingAreaAt(modelProbe, tidied(placement.frame), underRoof));
}

glm::dvec2 sizeWithinWalls(const ModelProbe& modelProbe, const Field& field) {
    constexpr float margin = 2.5F;
    constexpr float leastSpread = 0.3F;
    constexpr std::array lineOffsets{-14.0F, -9.0F, 0.0F, 9.0F, 14.0F};
    constexpr float leastRunOff = 0.5F;
    const glm::vec3 center(field.center.x, field.level, field.center.y);
    const FieldFrame axes = field.frame().rotation();
    glm::vec2 half = field.halfSize();
    for (const int axis : {0, 1}) {
        const glm::vec3 along = axes.toWorld(axis == 0 ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1));
        const glm::vec3 sideways = glm::cross(along, worldUp);
        // In a small venue the lines keep closer together, or they would begin inside the stands.
        constexpr float wide = 20;
        const float spread = std::max({clearance(modelProbe, center, sideways, wide) / wide,
                                       clearance(modelProbe, center, -sideways, wide) / wide, leastSpread});
        for (const float way : {-1.0F, 1.0F}) {
            // Goals and dugouts block only some of these lines.
            std::vector<float> rooms;
            for (const float aside : lineOffsets) {
                rooms.push_back(
                    clearance(modelProbe, center + sideways * (aside * spread), along * way, half[axis] + margin));
            }
            const float room = medianOf(rooms);
            half[axis] = room < half[axis] + leastRunOff ? room - margin : half[axis];
        }
    }
    constexpr float probedShare = 0.3F;
    constexpr float shortOfFlag = 0.3F;
    constexpr float skippedShare = 0.7F;
    // Neither what lies on the pitch nor a flag on the corner itself is in the way.
    const auto isClear = [&](glm::vec2 signs) {
        const glm::vec3 corner = axes.toWorld(atHeight(half * signs, 0));
        const float reach = probedShare * glm::length(corner) - shortOfFlag;
        return clearance(modelProbe, center + skippedShare * corner, glm::normalize(corner), reach) >= reach;
    };
    constexpr std::array<glm::vec2, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    constexpr float shrinkFactor = 0.98F;
    while (half.x > 1 && half.y > 0 && !std::ranges::all_of(corners, isClear)) {
        half *= shrinkFactor;
    }
    return half == field.halfSize() ? glm::dvec2(field.length, field.width) : glm::dvec2(glm::floor(2.0F * half));
}

PlacedModel centred(const SearchableModel& searchable, PlacedModel placed, const Field& field,
                    std::optional<double> yaw) {
    placed.offset = {};
    const ModelProbe modelProbe(searchable, placed);
    const Bounds bounds = modelProbe.bounds();
    const FieldFrame middle{inPlan(bounds.center())};
    const PlayingArea base = isWholeGround(bounds) ? playingAreaAt(modelProbe, middle, bounds.center().y)
                                                   : PlayingArea{middle, bounds.low.y};
    const PlayingArea area = playingAreaOf(modelProbe, field).value_or(base);
    const double turn = yaw.value_or(rounded(std::remainder(field.yaw - area.frame.yaw, 360), 1000));
    placed.yaw = std::remainder(placed.yaw + turn, 360);
    const FieldFrame moved{field.center, turn};
    placed.offset =
        rounded(moved.toWorld(glm::dvec3(-area.frame.center.x, field.level - area.level, -area.frame.center.y)), 1000);
    return placed;
}

} // namespace grandstand
