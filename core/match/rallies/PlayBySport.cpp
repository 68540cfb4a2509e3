#include "core/match/rallies/PlayBySport.h"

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
        constexpr float usedShareOfWidth = 0.75F;
        const float along = roll(from, to);
        return spot(team, {along, roll(-usedShareOfWidth, usedShareOfWidth)}, height);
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

/// As seen from the plate.
struct FielderPost {
    float degrees = 0;
    float metres = 0;
};
/// Pitcher, catcher, the infield and the outfield.
constexpr std::array<FielderPost, 9> fielders{
    {{0, 18.4F}, {0, -1.6F}, {38, 31}, {15, 42}, {-15, 42}, {-38, 31}, {-28, 84}, {0, 94}, {28, 84}}};

void playBasketball(RallyWriter& rally, TeamSide team, bool succeeds) {
    constexpr glm::vec2 throwIn(-0.9F, 0.2F);
    constexpr int dribbleTouches = 14;
    // Of the ball, in metres.
    constexpr float floorHeight = 0.12F;
    constexpr float chestHeight = 1.3F;
    constexpr float rimHeight = 3.1F;
    rally.add({.seconds = 0, .place = rally.spot(team, throwIn, 1.2F), .arc = 0, .team = team, .player = 0});
    for (int bounce = 1; bounce <= dribbleTouches; ++bounce) {
        const glm::vec2 part = glm::mix(throwIn, basketballPlaces[0], static_cast<float>(bounce) / dribbleTouches);
        rally.add({.seconds = 0.32,
                   .place = rally.spot(team, part, bounce % 2 == 0 ? 1 : floorHeight),
                   .arc = 0,
                   .team = team,
                   .player = 0});
    }
    for (int passes = 2 + rally.pick(3), player = 0; passes > 0; --passes) {
        player = (player + 1 + rally.pick(4)) % 5;
        const glm::vec3 place = rally.spot(team, basketballPlaces[player] * rally.roll(0.9F, 1.08F), chestHeight);
        rally.add({.seconds = 0.8, .place = place, .arc = 0.4F, .team = team, .player = player});
        rally.add({.seconds = rally.roll(0.6F, 1.8F), .place = place, .arc = 0, .team = team, .player = player});
    }
    constexpr float missOffset = 0.3F;
    const glm::vec2 basket = rally.court.seenBy(team, {rally.court.half.x - basketInset, succeeds ? 0 : missOffset});
    rally.add({.seconds = 1.2, .place = atHeight(basket, rimHeight), .arc = 1.8F});
}

void playVolleyball(RallyWriter& rally, TeamSide team, bool succeeds) {
    // Of the ball, in metres.
    constexpr float serveHeight = 2.6F;
    constexpr float setHeight = 2.2F;
    constexpr float spikeHeight = 2.9F;
    constexpr float floorHeight = 0.13F;
    constexpr int setter = 4;
    const int crossings = 2 * rally.pick(2) + (succeeds ? 0 : 1);
    rally.add(
        {.seconds = 0, .place = rally.spot(team, {-1.1F, 0.6F}, serveHeight), .arc = 0, .team = team, .player = 0});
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
                   .place = rally.spot(team, volleyballPlaces[setter], setHeight),
                   .arc = 2.4F,
                   .team = team,
                   .player = setter});
        rally.add({.seconds = 1.3,
                   .place = rally.spot(team, volleyballPlaces[hitter], spikeHeight),
                   .arc = 2,
                   .team = team,
                   .player = hitter});
    }
    rally.add(
        {.seconds = crossings == 0 ? 1.2 : 0.5, .place = rally.anywhere(team, 0.4F, 0.9F, floorHeight), .arc = 1.3F});
}

void playTennis(RallyWriter& rally, TeamSide team, bool succeeds) {
    // Of the ball, in metres.
    constexpr float serveHeight = 2.6F;
    constexpr float floorHeight = 0.07F;
    rally.add({.seconds = 0, .place = rally.spot(team, {-1.02F, 0.15F}, serveHeight), .arc = 0, .team = team});
    for (int returns = 2 * rally.pick(4) + (succeeds ? 0 : 1); returns > 0; --returns) {
        const glm::vec3 bounce = rally.anywhere(team, 0.45F, 0.8F, floorHeight);
        rally.add({.seconds = 0.95, .place = bounce, .arc = 1.3F});
        const glm::vec2 baseline = inPlan(rally.spot(team, {1.04F, 0}, 0));
        team = opponentOf(team);
        rally.add({.seconds = 0.5, .place = {baseline.x, 1, bounce.z}, .arc = 0.5F, .team = team});
    }
    rally.add({.seconds = 0.8, .place = rally.anywhere(team, 0.6F, 0.95F, floorHeight), .arc = 1.1F});
}

void playBaseball(RallyWriter& rally, TeamSide team, bool succeeds) {
    constexpr float pitchHeight = 1.7F;
    const BaseballDiamond diamond(rally.court.half);
    const TeamSide fielding = opponentOf(team);
    const glm::vec3 mound = atHeight(diamond.mound(), pitchHeight);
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
    const FielderPost post = fielders[catcher];
    constexpr float widestHomeRunDegrees = 25;
    constexpr float homeRunMetres = 118;
    constexpr float hitSpeed = 25;
    constexpr float metresPerArc = 6;
    succeeds ? rally.add({.seconds = 4.5,
                          .place = atHeight(
                              diamond.at(rally.roll(-widestHomeRunDegrees, widestHomeRunDegrees), homeRunMetres), 0.5F),
                          .arc = 26})
             : rally.add({.seconds = post.metres / hitSpeed,
                          .place = atHeight(diamond.at(post.degrees + 3, post.metres + 2), 1.8F),
                          .arc = post.metres / metresPerArc,
                          .team = fielding,
                          .player = catcher});
}

/// The ball's track is the point between the fighters, or the singer.
void roam(RallyWriter& rally, float height, TeamSide team) {
    constexpr int steps = 5;
    constexpr float usedShareOfLength = 0.55F;
    constexpr float narrowing = 0.7F;
    for (int step = 0; step < steps; ++step) {
        rally.add({.seconds = step == 0 ? 0 : rally.roll(1.5F, 3),
                   .place = rally.anywhere(team, -usedShareOfLength, usedShareOfLength, height) *
                            glm::vec3(1, 1, narrowing)});
    }
}

glm::vec2 baseballPlace(const Court& court, int player, bool batting) {
    constexpr float batterAside = 0.9F;
    constexpr float benchDegrees = -75;
    constexpr float benchMetres = 14;
    constexpr float benchSpacing = 1.3F;
    const BaseballDiamond diamond(court.half);
    if (!batting) {
        return diamond.at(fielders[player].degrees, fielders[player].metres);
    }
    // The batter stands beside the plate, and the others wait in foul ground.
    return player == 0 ? diamond.plate - glm::vec2(0, batterAside)
                       : diamond.at(benchDegrees, benchMetres + benchSpacing * static_cast<float>(player));
}

} // namespace

std::vector<Touch> rallyOf(const Court& court, TeamSide team, bool succeeds, std::uint32_t rallySeed) {
    constexpr float chestHeight = 1.4F;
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
        roam(rally, lookOf(court.sport).deck + chestHeight, team);
    }
    return rally.touches;
}

glm::vec2 waitingPlaceOf(const Court& court, TeamSide team, int player, TeamSide attackers, glm::vec2 ball) {
    constexpr float basketFromEnd = 1.6F;
    constexpr float goalSideShare = 0.25F;
    constexpr float pullToBall = 0.15F;
    constexpr float followAcross = 0.2F;
    constexpr float behindBaseline = 1.06F;
    constexpr float halfFighterGap = 0.55F;
    switch (court.sport) {
    case Sport::Basketball: {
        const glm::vec2 attacking = court.seenBy(attackers, basketballPlaces[player] * court.half);
        const glm::vec2 basket = court.seenBy(attackers, {court.half.x - basketFromEnd, 0});
        return glm::mix(team == attackers ? attacking : glm::mix(attacking, basket, goalSideShare), ball, pullToBall);
    }
    case Sport::Volleyball:
        return court.seenBy(team, volleyballPlaces[player] * court.half) + glm::vec2(0, followAcross * ball.y);
    case Sport::Tennis:
        return court.seenBy(team, {-behindBaseline * court.half.x, 0}) + glm::vec2(0, followAcross * ball.y);
    case Sport::Baseball:
        return baseballPlace(court, player, team == attackers);
    case Sport::Ring:
        // The fighters circle each other as they move.
        return ball + inPlan(facing(1.5F + 0.6F * ball.x + 0.4F * ball.y)) *
                          (team == TeamSide::Home ? -halfFighterGap : halfFighterGap);
    default:
        // The singer roams, and the band stands in a row behind.
        return player == 0
                   ? ball
                   : glm::vec2(0.55F * static_cast<float>(player - 2), player == 2 ? -0.72F : -0.6F) * court.half;
    }
}

} // namespace grandstand::rallies
