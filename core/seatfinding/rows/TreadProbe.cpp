#include "core/seatfinding/rows/TreadProbe.h"

#include "core/seatfinding/model/SlopeAndHeadroom.h"
#include "core/seatfinding/rows/RowTracer.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float shallowestTread = 0.495F;
constexpr float lowestRiser = 0.07F;
/// How much deeper than its neighbours a tread may be.
constexpr float walkwayRatio = 1.65F;
/// The cosine of 10°, by which the slope of a tread may change, or differ from that of the next.
constexpr float sharpestCrease = 0.985F;
constexpr float roughEdgePrecision = 0.02F;

/// A level `offset`, raised or lowered into the plane of `surface`.
glm::vec3 alongPlane(const Surface& surface, glm::vec3 offset) {
    return offset - worldUp * (glm::dot(surface.normal, offset) / surface.normal.y);
}

} // namespace

std::optional<RowSpot> TreadProbe::find(glm::vec3 place) const {
    const auto floor = floorAt(place);
    const auto toEdge = floor ? nearestEdge(*floor) : std::nullopt;
    const auto square = toEdge ? squareTo(*floor, *toEdge) : std::nullopt;
    if (!square) {
        return std::nullopt;
    }
    const auto spot = settle({place, -*square}, 0);
    const auto rough = spot ? spot : settle({place, *square}, 0);
    return rough ? settle(*rough, 0) : std::nullopt;
}

std::optional<RowSpot> TreadProbe::settle(const RowSpot& guess, float knownDepth) const {
    constexpr float sameDepthShare = 0.2F;
    constexpr float guessWithin = 0.045F;
    constexpr float nosePrecision = 0.004F;
    const auto floor = floorAt(guess.position, guessWithin);
    if (!floor || !floor->chosen) {
        return std::nullopt;
    }
    // At a row's very end only one side has an edge to measure, so the row keeps its direction.
    const glm::vec3 front = -squareTo(*floor, -guess.front).value_or(-guess.front);
    const Edge back = edgeOf(*floor, -front);
    const Edge nose = back.distance > deepestTread ? back : edgeOf(*floor, front, nosePrecision);
    const float depth = back.distance + nose.distance;
    // A tread may fall to the front, but hardly any other way.
    const float fall = std::max(0.0F, glm::dot(floor->normal, front));
    if ((depth < shallowestTread && !isFootPlank(back, -front, depth)) || depth > deepestTread ||
        !isLevel(glm::normalize(floor->normal - front * fall))) {
        return std::nullopt;
    }
    const auto matches = [&](const Edge& edge, float way) {
        return depth <= walkwayRatio * depthOfNext(edge, front * -way, way, depth);
    };
    if (std::abs(depth - knownDepth) > sameDepthShare * knownDepth && !matches(back, 1) && !matches(nose, -1)) {
        return std::nullopt;
    }
    const glm::vec3 seat = back.point + alongPlane(*floor, front * std::min(depth / 2, farthestFromRiser));
    constexpr float offTread = 0.05F;
    constexpr float atEdge = 0.06F;
    constexpr float behindNose = 0.2F;
    // A bench leaves some of its tread open. The bottom of a box does not.
    const auto isOpenAt = [&](float fromBack) {
        const glm::vec3 place = back.point + alongPlane(*floor, front * fromBack);
        return m_modelProbe.isClearBetween(place + worldUp * offTread, place + worldUp * highestRiser);
    };
    const bool hasLegRoom =
        m_cover > highestRiser ||
        std::ranges::any_of(std::array{depth - atEdge, depth - behindNose, depth / 2, atEdge}, isOpenAt);
    const RowSpot spot{seat, front, depth};
    return hasLegRoom && hasHeadroom(m_modelProbe, seat) && !isSeatPan(spot) ? std::optional(spot) : std::nullopt;
}

std::optional<RowSpot> TreadProbe::ahead(const RowSpot& back, float distance) const {
    constexpr float leastUnevenness = 0.05F;
    constexpr float unevennessPerMetre = 0.05F;
    const auto behind = floorAt(back.position);
    const auto floor = behind ? floorAt(behind->point + alongPlane(*behind, back.front * distance),
                                        leastUnevenness + unevennessPerMetre * distance)
                              : behind;
    return floor && hasHeadroom(m_modelProbe, floor->point)
               ? std::optional(RowSpot{floor->point, back.front, back.depth})
               : std::nullopt;
}

void TreadProbe::extendAlongNose(Row& row) const {
    constexpr float farthestInDepths = 1.5F;
    constexpr float straightNoseWithin = 0.15F;
    constexpr float stride = 0.25F;
    for (const float side : {1.0F, -1.0F}) {
        const RowSpot end = row.back();
        const auto start = floorAt(end.position);
        const float toNose = start ? edgeOf(*start, end.front, roughEdgePrecision).distance : 0;
        auto next = start ? onward(*start, end.right() * (side * stride)) : start;
        for (; next && glm::distance(next->point, end.position) < farthestInDepths * end.depth &&
               hasHeadroom(m_modelProbe, next->point) &&
               std::abs(edgeOf(*next, end.front, roughEdgePrecision).distance - toNose) < straightNoseWithin;
             next = onward(*next, end.right() * (side * stride))) {
            row.push_back({next->point, end.front, end.depth});
        }
        std::ranges::reverse(row);
    }
}

std::optional<Surface> TreadProbe::floorAt(glm::vec3 place, float unevenness) const {
    auto floor = m_modelProbe.floorAt(place, m_cover, unevenness);
    if (!floor || floor->point.y > place.y + unevenness || !couldBeTread(floor->normal)) {
        return std::nullopt;
    }
    floor->point = atHeight(inPlan(place), floor->point.y);
    return floor;
}

std::optional<Surface> TreadProbe::onward(const Surface& from, glm::vec3 offset) const {
    const auto next = floorAt(from.point + alongPlane(from, offset));
    return next && glm::dot(next->normal, from.normal) > sharpestCrease ? next : std::nullopt;
}

TreadProbe::Edge TreadProbe::edgeOf(const Surface& from, glm::vec3 direction, float precision) const {
    constexpr float step = 0.25F;
    // A thin wall may stand on a floor that goes on behind it.
    const auto wall = m_modelProbe.cast(from.point + worldUp * highestRiser,
                                        glm::normalize(alongPlane(from, direction)), deepestTread + 2 * step);
    const float room = wall ? glm::distance(inPlan(wall->point), inPlan(from.point)) : 2 * deepestTread;
    Surface last = from;
    for (int steps = 0; static_cast<float>(steps) * step <= deepestTread; ++steps) {
        const float reached = static_cast<float>(steps) * step;
        const auto at = [&](float more) {
            return reached + more < room ? onward(last, direction * more) : std::nullopt;
        };
        const auto next = at(step);
        if (!next) {
            const float more = lastHolding(0, step, precision, [&](float way) { return at(way).has_value(); });
            return {reached + more, last.point + alongPlane(last, direction * more), last.normal};
        }
        last = *next;
    }
    return {2 * deepestTread};
}

std::optional<glm::vec3> TreadProbe::nearestEdge(const Surface& from) const {
    constexpr int directions = 8;
    // Every tread has samples this near to an edge.
    constexpr float near = 1.13F;
    std::optional<glm::vec3> nearest;
    float least = near;
    for (int index = 0; index < directions; ++index) {
        const glm::vec3 direction = facing(fullTurn * static_cast<float>(index) / directions);
        if (!onward(from, direction * near)) {
            const float distance = edgeOf(from, direction, roughEdgePrecision).distance;
            nearest = distance < least ? direction : nearest;
            least = std::min(least, distance);
        }
    }
    return nearest;
}

std::optional<glm::vec3> TreadProbe::squareTo(const Surface& from, glm::vec3 towards) const {
    constexpr float mostSkew = 2.5F;
    constexpr float half = 0.1F;
    constexpr float edgePrecision = 0.0005F;
    const glm::vec3 aside(towards.z, 0, -towards.x);
    const auto one = onward(from, aside * half);
    const auto other = one ? onward(from, -aside * half) : one;
    const float first = other ? edgeOf(*one, towards, edgePrecision).distance : 2 * deepestTread;
    if (first > deepestTread) {
        return std::nullopt;
    }
    const float second = edgeOf(*other, towards, edgePrecision).distance;
    return std::abs(first - second) > mostSkew * half
               ? std::nullopt
               : std::optional(glm::normalize(towards * (2 * half) - aside * (first - second)));
}

float TreadProbe::depthOfNext(const Edge& edge, glm::vec3 outwards, float way, float ownDepth) const {
    constexpr float longestLeanShare = 0.8F;
    constexpr float widestGap = 0.35F;
    constexpr float narrowestGap = 0.06F;
    constexpr float pastFace = 0.02F;
    constexpr float depthTolerance = 0.03F;
    const float highest = highestRiserAfter(ownDepth);
    const float top = edge.point.y + (way > 0 ? highest : -lowestRiser);
    const float lowest = edge.point.y + (way > 0 ? lowestRiser : -highest);
    // Bleachers have a gap for a riser, and one that leans may reach much further.
    bool leans = true;
    for (int probe = 0; probe < 2 || (leans && static_cast<float>(probe) * widestGap < longestLeanShare * ownDepth);
         ++probe) {
        const float gap = std::max(narrowestGap, static_cast<float>(probe) * widestGap);
        const auto below = [&](float height) {
            return m_modelProbe.floorAt(atHeight(inPlan(edge.point + outwards * gap), height), 0,
                                        std::max(height - lowest, 0.0F));
        };
        auto next = below(top);
        leans = next && !couldBeTread(next->normal);
        for (; next; next = below(next->point.y - pastFace)) {
            // A floor under the step behind is no step in front.
            const bool hasRoom =
                hasHeadroom(m_modelProbe, next->point) &&
                (way > 0 || m_modelProbe.isClearBetween(next->point + worldUp,
                                                        atHeight(inPlan(next->point), edge.point.y + highest)));
            const auto open =
                hasRoom && glm::dot(next->normal, edge.normal) > sharpestCrease ? floorAt(next->point) : std::nullopt;
            const float depth =
                open ? std::min(gap, widestGap) + edgeOf(*open, outwards, roughEdgePrecision).distance : 0;
            if (depth > shallowestTread - depthTolerance && depth <= deepestTread + widestGap) {
                return depth;
            }
        }
    }
    return 0;
}

/// That of open bleachers is narrower than its row, and has a gap behind it where stairs have a riser.
bool TreadProbe::isFootPlank(const Edge& back, glm::vec3 backwards, float depth) const {
    constexpr float narrowestPlank = 0.33F;
    constexpr float fromEdge = 0.05F;
    constexpr float gapSearchAbove = 0.3F;
    constexpr float gapSearchBelow = 0.03F;
    constexpr float rayHeight = 0.08F;
    const glm::vec3 inGap = back.point + backwards * fromEdge;
    return depth >= narrowestPlank && !m_modelProbe.floorAt(inGap, gapSearchAbove, gapSearchBelow) &&
           m_modelProbe.isClearBetween(back.point - backwards * fromEdge + worldUp * rayHeight,
                                       inGap + worldUp * rayHeight);
}

/// Benches, and deep chairs side by side, pass for a shallow tread, but have the real one at knee height under them.
bool TreadProbe::isSeatPan(const RowSpot& spot) const {
    constexpr float deepestPan = 0.58F;
    constexpr float lowestPan = 0.3F;
    constexpr float panHeightRange = 0.25F;
    constexpr float groundReach = 2.5F;
    constexpr float sameLevelWithin = 0.02F;
    const auto under = spot.depth < deepestPan
                           ? m_modelProbe.floorAt(spot.position - worldUp * lowestPan, 0, panHeightRange)
                           : std::nullopt;
    const bool isGround =
        under && m_modelProbe.floorAt(under->point + spot.front * groundReach, sameLevelWithin, sameLevelWithin) &&
        m_modelProbe.floorAt(under->point - spot.front * groundReach, sameLevelWithin, sameLevelWithin);
    return under && isLevel(under->normal) && !isGround;
}

} // namespace grandstand
