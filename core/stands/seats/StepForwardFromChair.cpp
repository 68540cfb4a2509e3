#include "core/stands/seats/StepForwardFromChair.h"

#include <algorithm>

namespace grandstand {
namespace {

// All in metres.
constexpr float probeSpacing = 0.01F;
constexpr float longestStandingStep = 1;
/// A seat may be marked at the back of its chair, so the cushion can begin this far ahead of it.
constexpr float furthestCushion = 0.2F;
/// From the cushion's edge to the middle of a standing person. It lets their billboard turn without cutting the chair.
constexpr float legClearance = 0.15F;
constexpr float toeRoom = 0.03F;

/// Probes a model along the line that runs forward from one seat.
class SeatProfile {
public:
    SeatProfile(const Seat& seat, const RayCaster& models) : m_seat(seat), m_models(models) {}

    /// How far ahead the cushion ends, if there is one.
    std::optional<float> cushionEdge() const {
        float ahead = 0;
        while (!hasCushionAt(ahead)) {
            ahead += probeSpacing;
            if (ahead > furthestCushion) {
                return std::nullopt;
            }
        }
        while (hasCushionAt(ahead)) {
            ahead += probeSpacing;
            if (ahead > longestStandingStep) {
                return std::nullopt;
            }
        }
        return ahead;
    }

    /// How far ahead the floor ends or steps down. A ramp goes on, and chairs with no floor under them set no limit.
    float treadEdge() const {
        constexpr float unevenness = 0.06F;
        float level = 0;
        float ahead = 0;
        while (ahead < 2 * longestStandingStep) {
            const auto floor = m_models.cast({pointAt(ahead, level + unevenness), -worldUp}, 2 * unevenness);
            if (!floor) {
                return ahead > 0 ? ahead : 2 * longestStandingStep;
            }
            level += unevenness - floor->distance;
            ahead += probeSpacing;
        }
        return ahead;
    }

    /// How far ahead a shin meets something past `from`, such as a wall or the next row's backrest.
    float obstacleBeyond(float from) const {
        constexpr float shinHeight = 0.3F;
        const auto hit = m_models.cast({pointAt(from, shinHeight), facing(m_seat.yaw)}, longestStandingStep);
        return from + (hit ? hit->distance : longestStandingStep);
    }

private:
    glm::vec3 pointAt(float ahead, float height) const {
        return m_seat.position + facing(m_seat.yaw) * ahead + worldUp * height;
    }

    bool hasCushionAt(float ahead) const {
        constexpr float highest = 0.75F;
        constexpr float lowest = 0.1F;
        return m_models.cast({pointAt(ahead, highest), -worldUp}, highest - lowest).has_value();
    }

    const Seat& m_seat;
    const RayCaster& m_models;
};

float standingStepAt(const Seat& seat, const RayCaster& models) {
    const SeatProfile profile(seat, models);
    const auto cushion = profile.cushionEdge();
    if (!cushion) {
        return 0;
    }
    const float room = std::min(profile.treadEdge(), profile.obstacleBeyond(*cushion));
    // In a tight row, people stand in the middle of what room there is.
    return std::clamp(std::min({*cushion + legClearance, (*cushion + room) / 2, room - toeRoom}), 0.0F,
                      longestStandingStep);
}

} // namespace

float measureStandingStep(const Seating& seating, const RayCaster& models) {
    constexpr std::size_t mostSamples = 15;
    const std::size_t count = std::min(mostSamples, seating.seats.size());
    std::vector<float> steps;
    for (std::size_t index = 0; index < count; ++index) {
        steps.push_back(standingStepAt(seating.seats[(2 * index + 1) * seating.seats.size() / (2 * count)], models));
    }
    std::ranges::sort(steps);
    return steps.empty() ? 0 : rounded<float>(steps[count / 2], 1000);
}

} // namespace grandstand
