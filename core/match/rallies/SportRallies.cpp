#include "core/match/rallies/SportRallies.h"

#include "core/base/Hash.h"
#include "core/project/sports/BaseballDiamond.h"
#include "core/project/sports/FieldMeasures.h"

namespace grandstand::rallies {
namespace {

/// Writes one rally, a touch at a time.
class RallyWriter {
public:
    RallyWriter(const Court& court, std::uint32_t rallySeed) : court(court), m_rallySeed(rallySeed) {}

    float roll(float low, float high) { return glm::mix(low, high, chance(m_rallySeed, m_rolls++)); }
    int pick(int count) { return static_cast<int>(hashOf(m_rallySeed, m_rolls++) % count); }

    /// `part` runs from -1 to 1 over the court, as `team` sees it.
    glm::vec3 spot(TeamSide team, glm::vec2 part, float height) const {
        return atHeight(court.seenBy(team, part * court.half), height);
    }
    /// Anywhere across the court, between two depths.
    glm::vec3 anywhere(TeamSide team, float from, float to, float height) {
        const float along = roll(from, to);
        return spot(team, {along, roll(-0.75F, 0.75F)}, height);
    }
    void add(const Touch& touch) { touches.push_back(touch); }

    const Court& court;
    std::vector<Touch> touches;

private:
    std::uint32_t m_rallySeed;
    int m_rolls = 0;
};

// As the player's own side sees the court, from -1 to 1.
constexpr std::array<glm::vec2, 5> basketballPlaces{
    {{0.3F, 0}, {0.48F, -0.7F}, {0.48F, 0.7F}, {0.8F, -0.4F}, {0.76F, 0.3F}}};
constexpr std::array<glm::vec2, 6> volleyballPlaces{
    {{-0.75F, 0.6F}, {-0.8F, 0}, {-0.75F, -0.6F}, {-0.18F, -0.65F}, {-0.14F, 0}, {-0.18F, 0.65F}}};
/// Degrees and metres from the plate: pitcher, catcher, the infield and the outfield.
constexpr std::array<glm::vec2, 9> fielders{
    {{0, 18.4F}, {0, -1.6F}, {38, 31}, {15, 42}, {-15, 42}, {-38, 31}, {-28, 84}, {0, 94}, {28, 84}}};

void playBasketball(RallyWriter& rally, TeamSide team, bool succeeds) {
    rally.add({.seconds = 0, .place = rally.spot(team, {-0.9F, 0.2F}, 1.2F), .arc = 0, .team = team, .player = 0});
    for (int bounce = 1; bounce <= 14; ++bounce) {
        const glm::vec2 part = glm::mix(glm::vec2(-0.9F, 0.2F), basketballPlaces[0], static_cast<float>(bounce) / 14);
        rally.add({.seconds = 0.32,
                   .place = rally.spot(team, part, bounce % 2 == 0 ? 1 : 0.12F),
                   .arc = 0,
                   .team = team,
                   .player = 0});
    }
    for (int passes = 2 + rally.pick(3), player = 0; passes > 0; --passes) {
        player = (player + 1 + rally.pick(4)) % 5;
        const glm::vec3 place = rally.spot(team, basketballPlaces[player] * rally.roll(0.9F, 1.08F), 1.3F);
        rally.add({.seconds = 0.8, .place = place, .arc = 0.4F, .team = team, .player = player});
        rally.add({.seconds = rally.roll(0.6F, 1.8F), .place = place, .arc = 0, .team = team, .player = player});
    }
    const glm::vec2 basket = rally.court.seenBy(team, {rally.court.half.x - basketInset, succeeds ? 0 : 0.3F});
    rally.add({.seconds = 1.2, .place = atHeight(basket, 3.1F), .arc = 1.8F});
}

void playVolleyball(RallyWriter& rally, TeamSide team, bool succeeds) {
    const int crossings = 2 * rally.pick(2) + (succeeds ? 0 : 1);
    rally.add({.seconds = 0, .place = rally.spot(team, {-1.1F, 0.6F}, 2.6F), .arc = 0, .team = team, .player = 0});
    for (int crossing = 0; crossing < crossings; ++crossing) {
        team = opponentOf(team);
        const int receiver = rally.pick(3);
        const int hitter = 3 + 2 * rally.pick(2);
        rally.add({.seconds = crossing == 0 ? 1.2 : 0.7,
                   .place = rally.spot(team, volleyballPlaces[receiver], 1),
                   .arc = 1.3F,
                   .team = team,
                   .player = receiver});
        rally.add({.seconds = 1.4,
                   .place = rally.spot(team, volleyballPlaces[4], 2.2F),
                   .arc = 2.4F,
                   .team = team,
                   .player = 4});
        rally.add({.seconds = 1.3,
                   .place = rally.spot(team, volleyballPlaces[hitter], 2.9F),
                   .arc = 2,
                   .team = team,
                   .player = hitter});
    }
    rally.add({.seconds = crossings == 0 ? 1.2 : 0.5, .place = rally.anywhere(team, 0.4F, 0.9F, 0.13F), .arc = 1.3F});
}

void playTennis(RallyWriter& rally, TeamSide team, bool succeeds) {
    rally.add({.seconds = 0, .place = rally.spot(team, {-1.02F, 0.15F}, 2.6F), .arc = 0, .team = team});
    for (int returns = 2 * rally.pick(4) + (succeeds ? 0 : 1); returns > 0; --returns) {
        const glm::vec3 bounce = rally.anywhere(team, 0.45F, 0.8F, 0.07F);
        rally.add({.seconds = 0.95, .place = bounce, .arc = 1.3F});
        const glm::vec2 baseline = inPlan(rally.spot(team, {1.04F, 0}, 0));
        team = opponentOf(team);
        rally.add({.seconds = 0.5, .place = {baseline.x, 1, bounce.z}, .arc = 0.5F, .team = team});
    }
    rally.add({.seconds = 0.8, .place = rally.anywhere(team, 0.6F, 0.95F, 0.07F), .arc = 1.1F});
}

void playBaseball(RallyWriter& rally, TeamSide team, bool succeeds) {
    const BaseballDiamond diamond(rally.court.half);
    const TeamSide fielding = opponentOf(team);
    const glm::vec3 mound = atHeight(diamond.mound(), 1.7F);
    rally.add({.seconds = 0, .place = mound, .arc = 0, .team = fielding, .player = 0});
    for (int pitches = rally.pick(3); pitches > 0; --pitches) {
        rally.add({.seconds = 0.5,
                   .place = atHeight(diamond.at(0, -1.2F), 0.8F),
                   .arc = 0.1F,
                   .team = fielding,
                   .player = 1});
        rally.add({.seconds = 2, .place = mound, .arc = 1.5F, .team = fielding, .player = 0});
        rally.add({.seconds = 6, .place = mound, .arc = 0, .team = fielding, .player = 0});
    }
    rally.add({.seconds = 0.5, .place = atHeight(diamond.plate, 1), .arc = 0.1F, .team = team, .player = 0});
    const int catcher = 2 + rally.pick(7);
    const glm::vec2 post = fielders[catcher];
    succeeds ? rally.add({.seconds = 4.5, .place = atHeight(diamond.at(rally.roll(-25, 25), 118), 0.5F), .arc = 26})
             : rally.add({.seconds = post.y / 25,
                          .place = atHeight(diamond.at(post.x + 3, post.y + 2), 1.8F),
                          .arc = post.y / 6,
                          .team = fielding,
                          .player = catcher});
}

/// The ball's track is the point between the fighters, or the singer.
void roam(RallyWriter& rally, float height, TeamSide team) {
    for (int step = 0; step < 5; ++step) {
        rally.add(
            {step == 0 ? 0 : rally.roll(1.5F, 3), rally.anywhere(team, -0.55F, 0.55F, height) * glm::vec3(1, 1, 0.7F)});
    }
}

glm::vec2 baseballPlace(const Court& court, int player, bool batting) {
    const BaseballDiamond diamond(court.half);
    if (!batting) {
        return diamond.at(fielders[player].x, fielders[player].y);
    }
    // The batter stands beside the plate, and the others wait in foul ground.
    return player == 0 ? diamond.plate - glm::vec2(0, 0.9F) : diamond.at(-75, 14 + 1.3F * static_cast<float>(player));
}

} // namespace

std::vector<Touch> rallyOf(const Court& court, TeamSide team, bool succeeds, std::uint32_t rallySeed) {
    RallyWriter rally(court, rallySeed);
    switch (court.sport) {
    case Sport::Basketball:
        playBasketball(rally, team, succeeds);
        break;
    case Sport::Volleyball:
        playVolleyball(rally, team, succeeds);
        break;
    case Sport::Tennis:
        playTennis(rally, team, succeeds);
        break;
    case Sport::Baseball:
        playBaseball(rally, team, succeeds);
        break;
    default:
        roam(rally, lookOf(court.sport).deck + 1.4F, team);
    }
    return rally.touches;
}

glm::vec2 waitingPlaceOf(const Court& court, TeamSide team, int player, TeamSide attackers, glm::vec2 ball) {
    switch (court.sport) {
    case Sport::Basketball: {
        const glm::vec2 attacking = court.seenBy(attackers, basketballPlaces[player] * court.half);
        const glm::vec2 basket = court.seenBy(attackers, {court.half.x - 1.6F, 0});
        return glm::mix(team == attackers ? attacking : glm::mix(attacking, basket, 0.25F), ball, 0.15F);
    }
    case Sport::Volleyball:
        return court.seenBy(team, volleyballPlaces[player] * court.half) + glm::vec2(0, 0.2F * ball.y);
    case Sport::Tennis:
        return court.seenBy(team, {-1.06F * court.half.x, 0}) + glm::vec2(0, 0.2F * ball.y);
    case Sport::Baseball:
        return baseballPlace(court, player, team == attackers);
    case Sport::Ring:
        return ball + inPlan(facing(1.5F + 0.6F * ball.x + 0.4F * ball.y)) * (team == TeamSide::Home ? -0.55F : 0.55F);
    default:
        return player == 0
                   ? ball
                   : glm::vec2(0.55F * static_cast<float>(player - 2), player == 2 ? -0.72F : -0.6F) * court.half;
    }
}

} // namespace grandstand::rallies
