#include "core/match/football/BuildUp.h"

#include "core/match/football/BallActions.h"

namespace grandstand::football {
namespace {

constexpr double secondsPerPass = 3;
constexpr double shortestPassSeconds = 0.25;
/// The fastest that a run of passes covers ground, in metres a second.
constexpr double fastestBuildUp = 20;
/// However hurried, a stoppage keeps this share of the time that is left.
constexpr double leastPauseShare = 0.25;

double secondsInPlay(const PlayState& play, double time) {
    return std::max(0.0, time - play.now) * (play.restart ? 1 - leastPauseShare : 1);
}

void endStoppage(PlayState& play, glm::vec2 place, double time) {
    constexpr double leastSeconds = 4;
    constexpr double unhurriedSpeed = 8.0;
    const double needed = leastSeconds + glm::distance(play.restart->place, place) / unhurriedSpeed;
    const double latest = time - std::min(needed, secondsInPlay(play, time));
    takeRestart(play, std::clamp(play.restart->due, play.now, std::max(play.now, latest)));
}

void winBall(PlayState& play, TeamSide team, glm::vec2 place, double time) {
    constexpr double longestFlight = 1.5;
    constexpr float metresAhead = 12;
    constexpr float farthestAside = 8;
    constexpr double secondsForDetour = 10;
    constexpr double ballSpeed = 11;
    const double seconds = std::min(longestFlight, (time - play.now) / 4);
    if (seconds < shortestPassSeconds) {
        loseBall(play);
        return;
    }
    const glm::vec2 upField =
        play.ball() + play.pitch.seenBy(play.possession(),
                                        {metresAhead, play.roll(RandomPurpose::Across, -farthestAside, farthestAside)});
    const glm::vec2 aim = time - play.now > secondsForDetour ? play.pitch.inside(upField) : place;
    pass(play, onGrass(stepTowards(play.ball(), aim, ballSpeed * seconds)), play.now + seconds, team);
}

/// One player's part: a run with the time to spare, and then a pass.
void passOn(PlayState& play, glm::vec2 to, double arrival) {
    constexpr double longestDribble = 5.0;
    constexpr double dribbleSpeed = 5;
    constexpr double leastSpareSeconds = 0.1;
    constexpr double approachSpeed = 3.5;
    const float distance = glm::distance(play.ball(), to);
    const double seconds = arrival - play.now;
    if (!play.setPiece() && distance < std::min(longestDribble, dribbleSpeed * seconds)) {
        play.runWithBall(to, arrival);
        return;
    }
    if (const double spare = seconds - passSeconds(distance); spare > leastSpareSeconds) {
        const double run = play.setPiece() ? 0 : std::min(approachSpeed * spare, distance / 3.0);
        play.runWithBall(stepTowards(play.ball(), to, run), play.now + spare);
    }
    if (distance > 1 && seconds >= shortestPassSeconds) {
        pass(play, onGrass(to), arrival, play.possession());
    } else {
        play.runWithBall(to, arrival);
    }
}

} // namespace

glm::vec2 originOf(const PlayState& play) {
    return play.restart ? play.restart->place : play.ball();
}

glm::vec2 reachable(const PlayState& play, glm::vec2 place, double time) {
    return stepTowards(originOf(play), place, fastestBuildUp * secondsInPlay(play, time));
}

void bringBall(PlayState& play, TeamSide team, glm::vec2 place, double time) {
    if (play.restart) {
        endStoppage(play, place, time);
    }
    if (play.possession() != team) {
        winBall(play, team, place, time);
    }
    float flank = play.roll(RandomPurpose::Wide) < 0.5F ? -1 : 1;
    for (auto left = std::lround((time - play.now) / secondsPerPass); left > 1; --left) {
        const glm::vec2 direct = glm::mix(play.ball(), place, 1 / static_cast<float>(left));
        // In metres off the direct way.
        constexpr float farthestAlong = 4;
        constexpr float nearestAside = 6;
        constexpr float farthestAside = 14;
        const glm::vec2 aside(play.roll(RandomPurpose::Along, -farthestAlong, farthestAlong),
                              flank * play.roll(RandomPurpose::Across, nearestAside, farthestAside));
        passOn(play, play.pitch.inside(direct + aside), play.now + (time - play.now) / static_cast<double>(left));
        flank = play.ball().y > place.y ? -1 : 1;
    }
    passOn(play, place, time);
}

void prepareStrike(PlayState& play, TeamSide team, glm::vec2 place, glm::vec2 target, double time) {
    constexpr float placeTolerance = 0.5F;
    const auto strikeTime = [&](glm::vec2 from) {
        return time - std::min(glm::distance(from, target) / shotSpeed, secondsInPlay(play, time));
    };
    if (glm::distance(reachable(play, place, strikeTime(place)), place) > placeTolerance) {
        place = originOf(play);
    }
    bringBall(play, team, place, std::max(play.now, strikeTime(place)));
}

glm::vec2 shootingPlace(const PlayState& play, TeamSide team, float distance) {
    constexpr float widestTangent = 0.7F;
    const glm::vec2 offset =
        glm::normalize(glm::vec2(1, play.roll(RandomPurpose::Along, -widestTangent, widestTangent))) * distance;
    return play.pitch.inside(play.pitch.beforeGoal(team, offset.x, offset.y));
}

void announceAttack(PlayState& play) {
    constexpr double warning = 6;
    constexpr double leastWarning = 0.5;
    const double time = std::max(play.possessionSince, play.now - warning);
    if (play.now - time > leastWarning) {
        play.buildUps.push_back({time, inPlan(ballAt(play.keys, time).position), EventKind::Attack, play.possession(),
                                 static_cast<std::uint8_t>(play.pitch.period)});
    }
}

} // namespace grandstand::football
