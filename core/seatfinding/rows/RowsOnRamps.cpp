#include "core/seatfinding/rows/RowsOnRamps.h"

#include "core/seatfinding/model/SlopeAndHeadroom.h"

namespace grandstand {
namespace {

class RampProbe {
public:
    RampProbe(const ModelProbe& modelProbe, float rowDepth) : m_modelProbe(modelProbe), m_rowDepth(rowDepth) {}

    /// The ramp at about the height of `place`.
    std::optional<RowSpot> find(glm::vec3 place) const {
        constexpr float unevenness = 0.25F;
        // From higher up, so that the underside of a slab is never taken for its top.
        const auto floor = m_modelProbe.floorAt(place, highestRiser, unevenness);
        if (!floor || !floor->chosen || floor->point.y > place.y + unevenness || !isRaked(floor->normal)) {
            return std::nullopt;
        }
        const glm::vec3 downhill = atHeight(inPlan(floor->normal), 0);
        return RowSpot{.position = atHeight(inPlan(place), floor->point.y),
                       .front = glm::normalize(downhill),
                       .depth = m_rowDepth,
                       .slope = glm::length(downhill) / floor->normal.y};
    }

    /// The ramp `distance` further down in plan, or up where that is negative.
    std::optional<RowSpot> downFrom(const RowSpot& spot, float distance) const {
        constexpr float sameFacingCosine = 0.8F;
        const auto next = find(spot.position + (spot.front - worldUp * spot.slope) * distance);
        return next && glm::dot(next->front, spot.front) > sameFacingCosine ? next : std::nullopt;
    }

    /// Whether the slope through `spot` runs on for three rows, as a kerb or a leaning riser between `treads` does not.
    /// It may ripple, and be too steep to sit on in places.
    bool isLongEnough(const RowSpot& spot, const PointGrid& treads) const {
        constexpr float leastTilt = 0.05F;
        constexpr float step = 0.4F;
        constexpr int stepsNeeded = 5;
        constexpr float onTreadWithin = 0.5F;
        int steps = 0;
        for (const float way : {step, -step}) {
            for (glm::vec3 place = spot.position; steps < stepsNeeded; ++steps) {
                const auto next = m_modelProbe.floorAt(place + spot.front * way, highestRiser, highestRiser);
                if (!next || glm::dot(next->normal, spot.front) < leastTilt || (next->point.y - place.y) * way > 0 ||
                    treads.hasNear(next->point, onTreadWithin, onTreadWithin)) {
                    break;
                }
                place = next->point;
            }
        }
        return steps == stepsNeeded;
    }

    /// Keeps to the height of `guess`.
    std::optional<RowSpot> settle(const RowSpot& guess) const {
        constexpr float levelWithinMetres = 0.002F;
        constexpr int mostTries = 3;
        auto spot = find(guess.position);
        for (int tries = 0; spot && std::abs(spot->position.y - guess.position.y) > levelWithinMetres; ++tries) {
            spot =
                tries < mostTries ? downFrom(*spot, (spot->position.y - guess.position.y) / spot->slope) : std::nullopt;
        }
        constexpr float fromEdge = 0.15F;
        if (!spot || !hasHeadroom(m_modelProbe, spot->position) || !downFrom(*spot, fromEdge) ||
            !downFrom(*spot, -fromEdge)) {
            return std::nullopt;
        }
        spot->position.y = guess.position.y;
        return spot;
    }

    /// The first row on the way up through `spot`.
    std::optional<RowSpot> firstRowBelow(RowSpot spot) const {
        constexpr float step = 0.5F;
        constexpr float leastFall = 0.01F;
        constexpr float footPrecision = 0.002F;
        for (auto next = downFrom(spot, step); next && next->position.y < spot.position.y - leastFall;
             next = downFrom(spot, step)) {
            spot = *next;
        }
        const float foot =
            lastHolding(0, step, footPrecision, [&](float way) { return downFrom(spot, way).has_value(); });
        return downFrom(spot, foot - m_rowDepth / 2);
    }

private:
    const ModelProbe& m_modelProbe;
    float m_rowDepth;
};

} // namespace

void traceRamps(const ModelProbe& modelProbe, float rowDepth, RowTracer& tracer, const Progress& progress) {
    constexpr float shortest = 1.5F;
    constexpr float neighbourWithinRows = 0.85F;
    const RampProbe rampProbe(modelProbe, rowDepth);
    const RowTracer::Settle settle = [&](const RowSpot& guess) { return rampProbe.settle(guess); };
    const std::vector<glm::vec3> samples = modelProbe.samples(isRaked);
    const PointGrid treads = tracer.taken();
    const auto traceThrough = [&](const RowSpot& spot) {
        const float clearance = clearanceInRows * rowDepth;
        const auto start = tracer.isTaken(spot.position, clearance) ? std::nullopt : rampProbe.settle(spot);
        if (start && rampProbe.isLongEnough(*start, treads)) {
            tracer.trace(*start, settle, clearance, shortest);
        }
    };
    // Level rows spread apart where a slope eases, and stop where it widens. Each is asked for a neighbour there.
    const auto fillBeside = [&](const RowSpot& spot) {
        for (const float way : {rowDepth, -rowDepth}) {
            if (!tracer.isTaken(spot.position + (spot.front - worldUp * spot.slope) * way,
                                neighbourWithinRows * rowDepth)) {
                if (const auto next = rampProbe.downFrom(spot, way)) {
                    traceThrough(*next);
                }
            }
        }
    };
    std::size_t filled = tracer.rows().size();
    // A slope that was climbed in vain is not climbed again from each of its samples.
    PointGrid climbed;
    double done = 0;
    constexpr float triedWithinRows = 0.8F;
    constexpr float leastRise = 0.01F;
    for (const glm::vec3 sample : samples) {
        if (!progress(done++ / static_cast<double>(samples.size()))) {
            return;
        }
        if (tracer.isTaken(sample, triedWithinRows * rowDepth) ||
            climbed.hasNear(sample, triedWithinRows * rowDepth, 1)) {
            continue;
        }
        const auto found = rampProbe.find(sample);
        float height = std::numeric_limits<float>::lowest();
        for (auto row = found ? rampProbe.firstRowBelow(*found) : std::nullopt;
             row && row->position.y > height + leastRise; row = rampProbe.downFrom(*row, -rowDepth)) {
            height = row->position.y;
            climbed.add(row->position, 0);
            traceThrough(*row);
        }
        for (; filled < tracer.rows().size() && progress(done / static_cast<double>(samples.size())); ++filled) {
            constexpr std::size_t askEvery = 6;
            for (std::size_t index = 1; index < tracer.rows()[filled].size(); index += askEvery) {
                fillBeside(RowSpot(tracer.rows()[filled][index]));
            }
        }
    }
}

} // namespace grandstand
