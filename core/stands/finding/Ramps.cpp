#include "core/stands/finding/Ramps.h"

namespace grandstand {
namespace {

class RampGauge {
public:
    RampGauge(const Terrain& terrain, float rowDepth) : m_terrain(terrain), m_rowDepth(rowDepth) {}

    /// The ramp at about the height of `place`.
    std::optional<RowSpot> find(glm::vec3 place) const {
        constexpr float unevenness = 0.25F;
        // From higher up, so that the underside of a slab is never taken for its top.
        const auto floor = m_terrain.floorAt(place, highestRiser, unevenness);
        if (!floor || !floor->chosen || floor->point.y > place.y + unevenness || !isRaked(floor->normal)) {
            return std::nullopt;
        }
        const glm::vec3 downhill = atHeight(inPlan(floor->normal), 0);
        return RowSpot{atHeight(inPlan(place), floor->point.y), glm::normalize(downhill), m_rowDepth,
                       glm::length(downhill) / floor->normal.y};
    }

    /// The ramp `distance` further down in plan, or up where that is negative.
    std::optional<RowSpot> downFrom(const RowSpot& spot, float distance) const {
        const auto next = find(spot.position + (spot.front - worldUp * spot.slope) * distance);
        return next && glm::dot(next->front, spot.front) > 0.8F ? next : std::nullopt;
    }

    /// Keeps to the height of `guess`.
    std::optional<RowSpot> settle(const RowSpot& guess) const {
        auto spot = find(guess.position);
        for (int tries = 0; spot && std::abs(spot->position.y - guess.position.y) > 0.002F; ++tries) {
            spot = tries < 3 ? downFrom(*spot, (spot->position.y - guess.position.y) / spot->slope) : std::nullopt;
        }
        // A leaning riser or a kerb has no room for a whole row.
        const float room = 0.35F * m_rowDepth;
        if (!spot || !m_terrain.hasHeadroom(spot->position) || (!downFrom(*spot, room) && !downFrom(*spot, -room))) {
            return std::nullopt;
        }
        spot->position.y = guess.position.y;
        return spot;
    }

    /// The first row on the way up through `spot`.
    std::optional<RowSpot> firstRowBelow(RowSpot spot) const {
        constexpr float step = 0.5F;
        for (auto next = downFrom(spot, step); next && next->position.y < spot.position.y - 0.01F;
             next = downFrom(spot, step)) {
            spot = *next;
        }
        const float foot = lastHolding(0, step, 0.002F, [&](float way) { return downFrom(spot, way).has_value(); });
        return downFrom(spot, foot - m_rowDepth / 2);
    }

private:
    const Terrain& m_terrain;
    float m_rowDepth;
};

} // namespace

void traceRamps(const Terrain& terrain, float rowDepth, RowTracer& tracer, const Progress& progress) {
    constexpr float shortest = 1.5F;
    const RampGauge gauge(terrain, rowDepth);
    const RowTracer::Settle settle = [&](const RowSpot& guess) { return gauge.settle(guess); };
    const std::vector<glm::vec3> samples = terrain.samples(isRaked);
    // A slope that was climbed in vain is not climbed again from each of its samples.
    PointGrid climbed;
    double done = 0;
    for (const glm::vec3 sample : samples) {
        if (!progress(done++ / static_cast<double>(samples.size()))) {
            return;
        }
        if (tracer.isTaken(sample, 0.8F * rowDepth) || climbed.hasNear(sample, 0.8F * rowDepth, 1)) {
            continue;
        }
        const auto found = gauge.find(sample);
        float height = std::numeric_limits<float>::lowest();
        for (auto row = found ? gauge.firstRowBelow(*found) : std::nullopt; row && row->position.y > height + 0.01F;
             row = gauge.downFrom(*row, -rowDepth)) {
            height = row->position.y;
            climbed.add(row->position, 0);
            if (const auto start = gauge.settle(*row)) {
                tracer.trace(*start, settle, 0.62F * rowDepth, shortest);
            }
        }
    }
}

} // namespace grandstand
