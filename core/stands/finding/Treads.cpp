#include "core/stands/finding/Treads.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr float shallowestTread = 0.495F;
constexpr float deepestTread = 2.02F;
constexpr float lowestRiser = 0.07F;
/// How much deeper than its neighbours a tread may be.
constexpr float walkwayRatio = 1.65F;
/// On a deep tread people sit near the back.
constexpr float farthestFromRiser = 0.5F;

/// Measures treads with vertical rays, so that it does not matter how their faces are joined.
class TreadGauge {
public:
    /// Whatever stands up to `cover` over a tread ends it.
    TreadGauge(const Terrain& terrain, float cover) : m_terrain(terrain), m_cover(cover) {}

    /// The spot of the tread that `place` is on, whichever way that runs.
    std::optional<RowSpot> find(glm::vec3 place) const {
        const auto toEdge = isOn(place) ? nearestEdge(place) : std::nullopt;
        const auto square = toEdge ? squareTo(place, *toEdge) : std::nullopt;
        if (!square) {
            return std::nullopt;
        }
        const auto spot = settle({place, -*square});
        const auto rough = spot ? spot : settle({place, *square});
        return rough ? settle(*rough) : std::nullopt;
    }

    std::optional<RowSpot> settle(const RowSpot& guess) const {
        const auto floor = floorAt(guess.position);
        if (!floor || !floor->chosen) {
            return std::nullopt;
        }
        const glm::vec3 place(guess.position.x, floor->point.y, guess.position.z);
        // At a row's very end only one side has an edge to measure, so the row keeps its direction.
        const glm::vec3 front = -squareTo(place, -guess.front).value_or(-guess.front);
        const float behind = extent(place, -front);
        const float ahead = extent(place, front);
        const float depth = behind + ahead;
        if (depth < shallowestTread || depth > deepestTread) {
            return std::nullopt;
        }
        const auto matches = [&](glm::vec3 edge, float way) {
            return depth <= walkwayRatio * depthOfNext(edge, front * -way, way);
        };
        const glm::vec3 back = place - front * behind;
        const glm::vec3 seat = back + front * std::min(depth / 2, farthestFromRiser);
        if ((!matches(back, 1) && !matches(place + front * ahead, -1)) || !m_terrain.hasHeadroom(seat)) {
            return std::nullopt;
        }
        return isSeatPan(seat, depth) ? std::nullopt : std::optional(RowSpot{seat, front, depth});
    }

private:
    /// The surface at `place`, if it is level, at about that height and uncovered.
    std::optional<Surface> floorAt(glm::vec3 place) const {
        constexpr float unevenness = 0.03F;
        const auto floor = m_terrain.floorAt(place, m_cover, unevenness);
        return floor && floor->point.y < place.y + unevenness && isLevel(floor->normal) ? floor : std::nullopt;
    }

    bool isOn(glm::vec3 place) const { return floorAt(place).has_value(); }

    /// Deep chairs side by side pass for a shallow tread, but have a floor at knee height under them.
    bool isSeatPan(glm::vec3 place, float depth) const {
        const auto under = depth < 0.58F ? m_terrain.floorAt(place - worldUp * 0.3F, 0, 0.25F) : std::nullopt;
        return under && isLevel(under->normal);
    }

    /// How far the tread goes on from `place`, or more than any tread does.
    float extent(glm::vec3 place, glm::vec3 direction, float precision = 0.002F) const {
        constexpr float step = 0.25F;
        const auto wall = m_terrain.cast(place + worldUp * highestRiser, direction, deepestTread);
        const float room = wall ? glm::distance(inPlan(wall->point), inPlan(place)) : deepestTread + step;
        const auto holds = [&](float distance) { return distance < room && isOn(place + direction * distance); };
        float reached = 0;
        while (holds(reached + step)) {
            reached += step;
        }
        return reached > deepestTread - step && !wall && holds(deepestTread)
                   ? 2 * deepestTread
                   : lastHolding(reached, reached + step, precision, holds);
    }

    std::optional<glm::vec3> nearestEdge(glm::vec3 place) const {
        constexpr int directions = 8;
        std::optional<glm::vec3> nearest;
        float least = deepestTread;
        for (int index = 0; index < directions; ++index) {
            const glm::vec3 direction = facing(fullTurn * static_cast<float>(index) / directions);
            if (!isOn(place + direction * (0.56F * deepestTread))) {
                const float distance = extent(place, direction, 0.02F);
                nearest = distance < least ? direction : nearest;
                least = std::min(least, distance);
            }
        }
        return nearest;
    }

    /// The direction at right angles to the edge that lies `towards`.
    std::optional<glm::vec3> squareTo(glm::vec3 place, glm::vec3 towards) const {
        constexpr float half = 0.1F;
        const glm::vec3 aside(towards.z, 0, -towards.x);
        if (!isOn(place + aside * half) || !isOn(place - aside * half)) {
            return std::nullopt;
        }
        const float first = extent(place + aside * half, towards, 0.0005F);
        const float second = extent(place - aside * half, towards, 0.0005F);
        if (std::max(first, second) > deepestTread || std::abs(first - second) > 2.5F * half) {
            return std::nullopt;
        }
        return glm::normalize(towards * (2 * half) - aside * (first - second));
    }

    /// The depth of the tread beyond `edge`, a step up where `way` is 1 and down where it is -1. 0 if there is none.
    float depthOfNext(glm::vec3 edge, glm::vec3 outwards, float way) const {
        // A riser may lean, and bleachers have a gap for one.
        for (const float gap : {0.06F, 0.35F}) {
            glm::vec3 from = edge + outwards * gap + worldUp * (way > 0 ? highestRiser : -lowestRiser);
            const float lowest = edge.y + (way > 0 ? lowestRiser : -highestRiser);
            while (from.y > lowest) {
                const auto next = m_terrain.floorAt(from, 0, from.y - lowest);
                if (!next) {
                    break;
                }
                const bool open = isOn(next->point) && m_terrain.hasHeadroom(next->point);
                const float depth = open ? gap + extent(next->point, outwards, 0.02F) : 0;
                if (depth > shallowestTread - 0.03F && depth <= deepestTread) {
                    return depth;
                }
                from.y = next->point.y - 0.02F;
            }
        }
        return 0;
    }

    const Terrain& m_terrain;
    float m_cover;
};

} // namespace

void traceTreads(const Terrain& terrain, RowTracer& tracer, const Progress& progress) {
    struct Pass {
        float cover;
        float clearance;
        float shortest;
    };
    // The second pass sees through benches and rails. Its rows must be long, or it would fill the aisles.
    constexpr std::array<Pass, 2> passes{{{highestRiser + 0.02F, 0.3F, 0.95F}, {0.18F, 0.45F, 4}}};
    const std::vector<glm::vec3> samples = terrain.samples(isLevel);
    double done = 0;
    for (const Pass& pass : passes) {
        const TreadGauge gauge(terrain, pass.cover);
        const RowTracer::Settle settle = [&](const RowSpot& guess) { return gauge.settle(guess); };
        for (const glm::vec3 sample : samples) {
            if (!progress(done++ / static_cast<double>(passes.size() * samples.size()))) {
                return;
            }
            if (const auto start = tracer.isTaken(sample, 0.5F) ? std::nullopt : gauge.find(sample)) {
                tracer.trace(*start, settle, pass.clearance, pass.shortest);
            }
        }
    }
}

} // namespace grandstand
