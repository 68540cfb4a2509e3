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

glm::vec2 keeperPlace(const PeriodField& pitch, glm::vec2 ball) {
    const float advance = 1 + 0.07F * (ball.x + pitch.halfSize.x) * pitch.markingScale();
    return {advance - pitch.halfSize.x, std::clamp(0.15F * ball.y, -2.8F, 2.8F)};
}

glm::vec2 kickOffPlace(const PeriodField& pitch, glm::vec2 slot) {
    const float front = 10 * pitch.markingScale();
    return {glm::mix(-0.62F * pitch.halfSize.x, -front, (slot.x + 1) / 2), 0.7F * slot.y * pitch.halfSize.y};
}

glm::vec2 openPlayPlace(const PeriodField& pitch, glm::vec2 slot, glm::vec2 ball, bool attacking) {
    const glm::vec2 half = pitch.halfSize;
    const float middle = 0.58F * ball.x + (attacking ? 0.04F : -0.1F) * half.x;
    const float back = std::clamp(middle - 0.3F * half.x, -0.9F * half.x, 0.05F * half.x);
    const float front = std::min(middle + 0.3F * half.x, 0.86F * half.x);
    return {glm::mix(back, front, (slot.x + 1) / 2), slot.y * half.y * (attacking ? 0.7F : 0.5F) + 0.28F * ball.y};
}

} // namespace

glm::vec2 formationPlace(const PeriodField& pitch, int player, const Situation& situation) {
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
        place.y = slot.y * 0.6F * pitch.boxDepth();
    } else if (situation.setPiece == EventKind::Penalty) {
        const float edge = pitch.halfSize.x - 1.4F * pitch.boxDepth();
        place.x = std::clamp(place.x, -edge, edge);
    }
    return pitch.seenBy(team, place);
}

glm::vec2 celebrationPlace(const PeriodField& pitch, int player, glm::vec2 ball) {
    const glm::vec2 huddle = pitch.inside(pitch.cornerSpot(sideOf(player), ball.y) * glm::vec2(1, 0.7F), 7);
    return huddle + glm::vec2(slots[player][0], slots[player][1]) * 1.5F;
}

} // namespace grandstand::football
