#include "core/seatfinding/bare/BareSurfaceSampling.h"

#include "core/performance/ParallelFor.h"

namespace grandstand {
namespace {

/// From the field's lines.
constexpr float farthestSeating = 170;

class BareSampler {
public:
    BareSampler(const SurfaceProbe& surfaceProbe, const FieldOutline& field, const SeatIndex& seats)
        : m_surfaceProbe(surfaceProbe), m_field(field), m_seats(seats) {}

    /// Adds those of the vertical line from `top` down to `bottom`.
    void sampleColumn(glm::vec3 top, float bottom, std::vector<BareSample>& samples) const {
        constexpr int mostFaces = 40;
        constexpr float pastFace = 0.02F;
        float ceiling = top.y + BareSample::openSky;
        for (int faces = 0; faces < mostFaces; ++faces) {
            const auto surface = m_surfaceProbe.cast(top, -worldUp, top.y - bottom);
            if (!surface) {
                return;
            }
            const float height = surface->point.y;
            const float headroom = std::min(std::exchange(ceiling, height) - height, BareSample::openSky);
            if (const auto sample = headroom >= sittingHeight ? sampleOn(*surface, headroom) : std::nullopt) {
                samples.push_back(*sample);
            }
            top.y = height - pastFace;
        }
    }

private:
    std::optional<BareSample> sampleOn(const Surface& surface, float headroom) const {
        constexpr float wallCosine = 0.9F;
        // Wide enough to span an aisle from both sides.
        constexpr float seatedWithin = 1.5F;
        constexpr float seatedWithinHeight = 1.6F;
        constexpr float seatedEyeHeight = 1.2F;
        const bool isWall = surface.normal.y < wallCosine && !isSloping(surface.normal);
        if (isWall || m_seats.grid().hasNear(surface.point, seatedWithin, seatedWithinHeight)) {
            return std::nullopt;
        }
        BareSample sample{m_surfaceProbe.measure(surface), surface.chosen, false, headroom};
        if (sample.kind == SurfacePoint::Kind::Floor ||
            (sample.kind == SurfacePoint::Kind::Step && !isBareTread(sample))) {
            return std::nullopt;
        }
        const glm::vec3 eye = sample.point + worldUp * seatedEyeHeight;
        sample.seesField = seesField(eye, sample.front);
        constexpr float openAir = 40;
        return sample.seesField || !m_surfaceProbe.cast(eye, sample.front, openAir) ? std::optional(sample)
                                                                                    : std::nullopt;
    }

    /// Whether it has no row of its own, and a tread like it next to it, as a walkway or a landing has not.
    bool isBareTread(const SurfacePoint& step) const {
        constexpr float widestLedge = 0.22F;
        constexpr float deepestOneRowStep = 1.5F;
        constexpr float probeStep = 0.5F;
        constexpr float ownRowWithin = 1.2F;
        constexpr float sameTreadWithin = 0.05F;
        if (step.depth() < widestLedge) {
            return false;
        }
        for (float back = -step.ahead; step.depth() > deepestOneRowStep && back < step.behind; back += probeStep) {
            if (m_seats.grid().hasNear(step.point - step.front * back, ownRowWithin, sameTreadWithin)) {
                return false;
            }
        }
        const auto above = likeStepBeside(step, true);
        const auto below = likeStepBeside(step, false);
        if (step.depth() <= deepestOneRowStep) {
            return above || below;
        }
        // A walkway may have one floor like it behind it, such as that of the boxes, but it is not one of a group.
        return (above && (below || likeStepBeside(*above, true))) || (below && likeStepBeside(*below, false));
    }

    /// The next step up or down, if it is about as deep.
    std::optional<SurfacePoint> likeStepBeside(const SurfacePoint& step, bool upwards) const {
        constexpr float likeDepthRatio = 1.6F;
        constexpr float searchAbove = 0.2F;
        constexpr float searchBelow = 0.03F;
        const float distance = upwards ? -step.behind - step.depth() / 2 : step.ahead + step.depth() / 2;
        const float rise = upwards ? step.stepUp : -step.stepDown;
        const auto floor =
            m_surfaceProbe.floorAt(step.point + step.front * distance + worldUp * rise, searchAbove, searchBelow);
        const auto next = rise != 0 && floor ? m_surfaceProbe.stepAt(floor->point, step.front) : std::nullopt;
        return next && next->depth() < likeDepthRatio * step.depth() && step.depth() < likeDepthRatio * next->depth()
                   ? next
                   : std::nullopt;
    }

    bool seesField(glm::vec3 eye, glm::vec3 front) const {
        constexpr float inViewCosine = 0.35F;
        constexpr std::array<glm::vec2, 5> targets{
            {{0, 0}, {0.6F, 0.6F}, {-0.6F, 0.6F}, {0.6F, -0.6F}, {-0.6F, -0.6F}}};
        constexpr float playerHeight = 1.8F;
        return std::ranges::any_of(targets, [&](glm::vec2 share) {
            const glm::vec3 toPlayer = m_field.pointAt(share) + worldUp * playerHeight - eye;
            const glm::vec3 direction = unitOr(toPlayer, front);
            return glm::dot(direction, front) > inViewCosine &&
                   !m_surfaceProbe.cast(eye, direction, glm::length(toPlayer));
        });
    }

    const SurfaceProbe& m_surfaceProbe;
    const FieldOutline& m_field;
    const SeatIndex& m_seats;
};

} // namespace

std::vector<BareSample> sampleBareSurfaces(const SurfaceProbe& surfaceProbe, const Bounds& model,
                                           const FieldOutline& field, const SeatIndex& seats,
                                           const Progress& progress) {
    const float reach = glm::length(field.half) + farthestSeating;
    const glm::vec2 low = glm::max(inPlan(model.low), inPlan(field.center) - reach);
    const glm::vec2 high = glm::min(inPlan(model.high), inPlan(field.center) + reach);
    const glm::ivec2 size = glm::max(glm::ceil((high - low) / bareSampleSpacing), 0.0F);
    const BareSampler sampler(surfaceProbe, field, seats);
    std::vector<std::vector<BareSample>> lines(size.y);
    constexpr int linesAtOnce = 32;
    constexpr float sequenceStart = 0.4637F;
    for (int first = 0; first < size.y; first += linesAtOnce) {
        if (!progress(static_cast<double>(first) / size.y)) {
            return {};
        }
        parallelFor(std::min(linesAtOnce, size.y - first), [&](std::size_t index) {
            const std::size_t line = first + index;
            for (int column = 0; column < size.x; ++column) {
                // Each is at another place in its square, or whole rows of a stand would fall between the lines.
                const glm::vec2 within =
                    glm::fract(glm::vec2(line, column) * std::numbers::phi_v<float> + sequenceStart);
                const glm::vec2 place = low + (glm::vec2(column, line) + within) * bareSampleSpacing;
                if (const glm::vec3 top = atHeight(place, model.high.y + 1); field.distanceTo(top) < farthestSeating) {
                    sampler.sampleColumn(top, model.low.y - 1, lines[line]);
                }
            }
        });
    }
    std::vector<BareSample> samples;
    for (const std::vector<BareSample>& line : lines) {
        samples.insert(samples.end(), line.begin(), line.end());
    }
    return samples;
}

} // namespace grandstand
