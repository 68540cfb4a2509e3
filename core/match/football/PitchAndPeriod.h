#pragma once

#include "core/project/sports/FieldMeasures.h"
#include "core/runtime/match/Match.h"

namespace grandstand::football {

inline constexpr double halfSeconds = 2700;
inline constexpr float ballRadius = 0.11F;

/// The field as it is used in one period. Places are X and Z.
struct PitchAndPeriod {
    glm::vec2 halfSize{0};
    int period = 1;
    double from = (period - 1) * halfSeconds;
    double to = period * halfSeconds;
    /// The side that attacks +X.
    TeamSide rightwards = period == 1 ? TeamSide::Home : TeamSide::Away;
    /// How much stronger the home side is, from -1 to 1.
    float homeEdge = 0;

    double start() const { return from; }
    double end() const { return to; }
    float edgeOf(TeamSide team) const { return team == TeamSide::Home ? homeEdge : -homeEdge; }

    /// The sign of X at the goal that `team` attacks.
    float forward(TeamSide team) const {
        return (team == TeamSide::Home) == (rightwards == TeamSide::Home) ? 1.0F : -1.0F;
    }

    /// Turns the field so that `team` attacks +X. It is its own inverse.
    glm::vec2 seenBy(TeamSide team, glm::vec2 place) const { return place * forward(team); }

    /// From -1 at the side's own goal line to 1 at the other.
    float progress(TeamSide team, glm::vec2 place) const { return seenBy(team, place).x / halfSize.x; }

    /// `depth` metres in front of the goal that `team` attacks, or behind it where negative.
    glm::vec2 beforeGoal(TeamSide team, float depth, float z = 0) const {
        return {forward(team) * (halfSize.x - depth), z};
    }

    /// The nearest place at least `margin` inside the lines.
    glm::vec2 inside(glm::vec2 place, float margin = 1.5F) const {
        return glm::clamp(place, margin - halfSize, halfSize - margin);
    }

    float markingScale() const { return footballScale(halfSize); }
    float boxDepth() const { return penaltyBoxDepth * markingScale(); }
    glm::vec2 penaltySpot(TeamSide team) const { return beforeGoal(team, penaltySpotDepth * markingScale()); }

    /// The corner that `team` attacks on the same side as `z`.
    glm::vec2 cornerSpot(TeamSide team, float z) const {
        return beforeGoal(team, 0.4F, std::copysign(halfSize.y - 0.4F, z));
    }
};

/// The same vector, no longer than `limit`.
inline glm::vec2 shortened(glm::vec2 vector, float limit) {
    const float squared = glm::dot(vector, vector);
    return squared > limit * limit ? vector * (limit / std::sqrt(squared)) : vector;
}

/// As far from `from` towards `to` as `reach` allows.
inline glm::vec2 stepTowards(glm::vec2 from, glm::vec2 to, double reach) {
    return from + shortened(to - from, static_cast<float>(reach));
}

inline glm::vec3 onGrass(glm::vec2 place) {
    return atHeight(place, ballRadius);
}

} // namespace grandstand::football
