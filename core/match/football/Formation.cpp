#include "core/match/football/Formation.h"

namespace grandstand::football {
namespace {

/// From the back line at -1 to the front at 1, and from wing to wing. Home plays 4-4-2 and away 4-3-3.
constexpr std::array<std::array<float, 2>, playerCount> slots{{
    {0, 0},         {-0.85F, -0.9F}, {-1, -0.3F}, {-1, 0.3F},     {-0.85F, 0.9F}, {0.15F, -1},
    {-0.1F, -0.3F}, {-0.1F, 0.3F},   {0.15F, 1},  {0.9F, -0.25F}, {1, 0.25F},     {0, 0},
    {-0.85F, -1},   {-1, -0.33F},    {-1, 0.33F}, {-0.85F, 1},    {0.1F, -0.5F},  {-0.3F, 0},
    {0.1F, 0.5F},   {0.8F, -0.85F},  {1, 0},      {0.8F, 0.85F},
}};

// These places are as the player's own side sees them, attacking +X.

glm::vec2 keeperPlace(const PitchAndPeriod& pitch, glm::vec2 ball) {
    // The keeper comes off the line as the ball moves away, and follows it between the posts.
    constexpr float advancePerMetre = 0.07F;
    constexpr float followAcross = 0.15F;
    constexpr float widestStep = 2.8F;
    const float advance = 1 + advancePerMetre * (ball.x + pitch.halfSize.x) * pitch.markingScale();
    return {advance - pitch.halfSize.x, std::clamp(followAcross * ball.y, -widestStep, widestStep)};
}

glm::vec2 kickOffPlace(const PitchAndPeriod& pitch, glm::vec2 slot) {
    // In metres: just outside the centre circle.
    constexpr float frontLineDepth = 10;
    // Of half the length, and half the width.
    constexpr float backLineShare = 0.62F;
    constexpr float widthShare = 0.7F;
    const float front = frontLineDepth * pitch.markingScale();
    return {glm::mix(-backLineShare * pitch.halfSize.x, -front, (slot.x + 1) / 2),
            widthShare * slot.y * pitch.halfSize.y};
}

glm::vec2 openPlayPlace(const PitchAndPeriod& pitch, glm::vec2 slot, glm::vec2 ball, bool attacking) {
    // How much of the ball's movement the side follows.
    constexpr float followAlong = 0.58F;
    constexpr float followAcross = 0.28F;
    // Shares of half the length.
    constexpr float attackingShift = 0.04F;
    constexpr float defendingShift = -0.1F;
    constexpr float halfDepth = 0.3F;
    constexpr float deepestBackLine = -0.9F;
    constexpr float highestBackLine = 0.05F;
    constexpr float highestFrontLine = 0.86F;
    // Shares of the width.
    constexpr float attackingWidth = 0.7F;
    constexpr float defendingWidth = 0.5F;
    const glm::vec2 half = pitch.halfSize;
    const float middle = followAlong * ball.x + (attacking ? attackingShift : defendingShift) * half.x;
    const float back = std::clamp(middle - halfDepth * half.x, deepestBackLine * half.x, highestBackLine * half.x);
    const float front = std::min(middle + halfDepth * half.x, highestFrontLine * half.x);
    return {glm::mix(back, front, (slot.x + 1) / 2),
            slot.y * half.y * (attacking ? attackingWidth : defendingWidth) + followAcross * ball.y};
}

} // namespace

glm::vec2 formationPlace(const PitchAndPeriod& pitch, int player, const Situation& situation) {
    constexpr float penaltyDistanceInBoxDepths = 1.4F;
    const TeamSide team = sideOf(player);
    const glm::vec2 ball = pitch.seenBy(team, situation.ball);
    if (isKeeper(player)) {
        return pitch.seenBy(team, keeperPlace(pitch, ball));
    }
    const glm::vec2 slot(slots[player][0], slots[player][1]);
    if (situation.setPiece == EventKind::KickOff) {
        return pitch.seenBy(team, kickOffPlace(pitch, slot));
    }
    glm::vec2 place = openPlayPlace(pitch, slot, ball, team == situation.possession);
    if (situation.setPiece == EventKind::Corner) {
        constexpr float spreadInBoxDepths = 0.6F;
        place.y = slot.y * spreadInBoxDepths * pitch.boxDepth();
    } else if (situation.setPiece == EventKind::Penalty) {
        const float edge = pitch.halfSize.x - penaltyDistanceInBoxDepths * pitch.boxDepth();
        place.x = std::clamp(place.x, -edge, edge);
    }
    return pitch.seenBy(team, place);
}

glm::vec2 celebrationPlace(const PitchAndPeriod& pitch, int player, glm::vec2 ball) {
    constexpr float shareTowardsCorner = 0.7F;
    constexpr float insideLines = 7;
    constexpr float huddleRadius = 1.5F;
    const glm::vec2 huddle =
        pitch.inside(pitch.cornerSpot(sideOf(player), ball.y) * glm::vec2(1, shareTowardsCorner), insideLines);
    return huddle + glm::vec2(slots[player][0], slots[player][1]) * huddleRadius;
}

} // namespace grandstand::football
