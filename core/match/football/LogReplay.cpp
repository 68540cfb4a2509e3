#include "core/match/football/LogReplay.h"

#include "core/match/football/BallActions.h"
#include "core/match/football/BallAndPlayerTracks.h"
#include "core/match/football/CrowdEvents.h"

namespace grandstand {
namespace {

using namespace football;
using Logged = std::span<const ScriptedEvent>;

/// How long a match runs on after a last event that is no whistle, for the crowd to answer it.
constexpr double aftermath = 20;
constexpr float lastThirdProgress = 0.35F;
/// In metres from the goal. Nearer, the keeper takes the ball.
constexpr float keeperRange = 9;
/// In metres a second.
constexpr double fastestDribble = 7;

/// In order of time, and each with its period.
std::vector<ScriptedEvent> inOrder(const List<ScriptedEvent>& log) {
    std::vector<ScriptedEvent> events;
    for (const ScriptedEvent& event : log) {
        events.push_back(event);
    }
    std::ranges::stable_sort(events, {}, &ScriptedEvent::time);
    for (int period = 1; ScriptedEvent & event : events) {
        event.period = event.period > 0 ? event.period : std::min(period, 255);
        period = event.period + (event.event.kind() == EventKind::PeriodEnd ? 1 : 0);
    }
    return events;
}

bool endsInGoalmouth(EventKind kind) {
    return kind == EventKind::Goal || kind == EventKind::Miss;
}

/// A side shoots at the end that it attacks, and has more of the ball nearer the one that it defends.
TeamSide rightwardsIn(Logged period) {
    constexpr double tieBreak = 0.01;
    constexpr int attackWeight = 100;
    double homeRightwards = period.front().period % 2 == 1 ? tieBreak : -tieBreak;
    for (const ScriptedEvent& event : period) {
        const bool attacks = endsInGoalmouth(event.event.kind()) || event.event.kind() == EventKind::Shot ||
                             event.event.kind() == EventKind::Corner || event.event.kind() == EventKind::Penalty;
        if (event.placed && event.team != TeamSide::None) {
            homeRightwards += event.x * (event.team == TeamSide::Home ? 1 : -1) * (attacks ? attackWeight : -1);
        }
    }
    return homeRightwards > 0 ? TeamSide::Home : TeamSide::Away;
}

TeamSide sideOf(const ScriptedEvent& event, const PlayState& play) {
    return event.team == TeamSide::None ? play.possession() : event.team;
}

glm::vec2 whereItHappens(const ScriptedEvent& event, const PlayState& play) {
    if (event.placed) {
        return {event.x, event.z};
    }
    const PitchAndPeriod& pitch = play.pitch;
    const TeamSide team = sideOf(event, play);
    switch (event.event.kind()) {
    case EventKind::KickOff:
        return {0, 0};
    case EventKind::Shot:
        return pitch.beforeGoal(team, pitch.boxDepth(), 3);
    case EventKind::Goal:
    case EventKind::Miss:
        return inPlan(shotTarget(play, team, event.event.kind()));
    case EventKind::Save:
        return inPlan(shotTarget(play, opponentOf(team), event.event.kind()));
    case EventKind::Corner:
        return pitch.cornerSpot(team, play.ball().y);
    case EventKind::Penalty:
        return pitch.penaltySpot(team);
    default:
        return play.ball();
    }
}

/// The ball comes to `place` at the event's time, and nobody has it.
void flyTo(PlayState& play, const ScriptedEvent& event, glm::vec2 place) {
    constexpr double strikeLeadSeconds = 0.8;
    constexpr double leastSpareSeconds = 2;
    constexpr double strikeDistance = 15;
    constexpr float shotHeight = 0.9F;
    constexpr float shotArc = 0.5F;
    const bool isShot = event.event.kind() != EventKind::Out;
    const double flight = passSeconds(glm::distance(play.ball(), place));
    if (const double struck = event.time - strikeLeadSeconds; struck - play.now > flight + leastSpareSeconds) {
        // The log does not say how it got there.
        const glm::vec2 from = stepTowards(place, play.ball(), strikeDistance);
        kick(play, onGrass(from), std::min(struck, play.now + 3 * flight));
        play.takeBall(event.event.kind() == EventKind::Save ? opponentOf(sideOf(event, play)) : sideOf(event, play));
        play.runWithBall(from, struck);
    }
    play.moveBall(atHeight(place, isShot ? shotHeight : ballRadius), event.time, isShot ? shotArc : 0);
}

/// A player of the event's side has the ball at `place` at its time. `last` is the event before.
void receiveAt(PlayState& play, const ScriptedEvent& event, const ScriptedEvent* last, glm::vec2 place) {
    const TeamSide team = sideOf(event, play);
    const bool kept = last == nullptr || last->event.kind() == EventKind::Turnover ||
                      last->event.kind() == EventKind::Save || isRestart(last->event.kind());
    if (!kept || team != play.possession() ||
        glm::distance(play.ball(), place) > fastestDribble * (event.time - play.now) + 1) {
        glm::vec2 met = place;
        double arrival = play.now + passSeconds(glm::distance(play.ball(), place));
        if (last != nullptr && last->placed && last->flight > 0) {
            const glm::vec2 logged(last->toX, last->toZ);
            // In metres a second.
            constexpr double fastestCarry = 12;
            if (glm::distance(logged, place) < fastestCarry * (event.time - last->time - last->flight)) {
                met = logged;
                arrival = last->time + last->flight;
            }
        }
        kick(play, onGrass(met), std::min(arrival, event.time));
        const bool inGoalArea = glm::distance(met, play.pitch.beforeGoal(opponentOf(team), 0)) < keeperRange;
        play.takeBall(team, inGoalArea ? Role::Keeper : Role::Outfield);
    }
    if (event.time > play.now || place != play.ball()) {
        play.runWithBall(place, event.time);
    }
}

void follow(PlayState& play, const ScriptedEvent& event, const ScriptedEvent* last) {
    const glm::vec2 place = whereItHappens(event, play);
    const TeamSide team = sideOf(event, play);
    const bool leavesPlay = endsInGoalmouth(event.event.kind()) || event.event.kind() == EventKind::Out;
    if (leavesPlay || event.event.kind() == EventKind::Save) {
        play.restart.reset();
        flyTo(play, event, place);
        leavesPlay ? play.stop(goalKick, opponentOf(team), place, 0) : play.takeBall(team, Role::Keeper);
    } else if (last != nullptr && (isRestart(event.event.kind()) || play.restart)) {
        constexpr float goalKicksUpToProgress = -0.7F;
        const EventKind unnamed =
            play.pitch.progress(team, place) < goalKicksUpToProgress ? goalKick : EventKind::FreeKick;
        play.stop(isRestart(event.event.kind()) ? event.event.kind() : unnamed, team, place, 0);
        placeBall(play, event.time);
    } else {
        receiveAt(play, event, last, place);
    }
}

PlayState replayPeriod(const PitchAndPeriod& pitch, Logged events) {
    constexpr double latestKickOffSeconds = 5;
    const ScriptedEvent& first = events.front();
    const bool kicksOff = first.event.kind() == EventKind::KickOff || first.time - pitch.start() < latestKickOffSeconds;
    PlayState play(pitch, 1, kicksOff ? first.time : pitch.start(),
                   first.team == TeamSide::None ? TeamSide::Home : first.team);
    if (kicksOff && first.placed) {
        play.keys.front().position = onGrass({first.x, first.z});
    }
    const ScriptedEvent* last = nullptr;
    for (const ScriptedEvent& event : events) {
        if (!isAtmosphere(event.event.kind()) && event.event.kind() != EventKind::PeriodEnd) {
            follow(play, event, last);
            last = &event;
        }
        play.events.push_back({event.time, event.placed ? glm::vec2(event.x, event.z) : play.ball(), event.event.kind(),
                               event.team, static_cast<std::uint8_t>(event.period)});
    }
    constexpr double dropSeconds = 0.6;
    play.moveBall(onGrass(play.ball()), std::min(play.now + dropSeconds, pitch.end()));
    play.moveBall(onGrass(play.ball()), pitch.end());
    return play;
}

std::vector<PlayState> replayPeriods(const List<ScriptedEvent>& log, glm::vec2 halfSize) {
    const std::vector<ScriptedEvent> events = inOrder(log);
    std::vector<PlayState> periods;
    for (Logged rest = events; !rest.empty();) {
        const auto next =
            std::ranges::find_if(rest, [&](const ScriptedEvent& event) { return event.period > rest.front().period; });
        const Logged period(rest.begin(), next);
        const bool runsOn = next == rest.end() && period.back().event.kind() != EventKind::PeriodEnd;
        const PitchAndPeriod pitch{.halfSize = halfSize,
                                   .period = period.front().period,
                                   .from = periods.empty() ? 0 : periods.back().pitch.end(),
                                   .to = period.back().time + (runsOn ? aftermath : 0),
                                   .rightwards = rightwardsIn(period)};
        periods.push_back(replayPeriod(pitch, period));
        rest = {next, rest.end()};
    }
    return periods;
}

/// Adds an attack wherever a side takes the ball into the last third.
void markAttacks(PlayState& play) {
    std::vector<MatchEvent> marked;
    for (const MatchEvent& event : play.events) {
        const auto isDeep = [&](const MatchEvent& each) {
            return play.pitch.progress(event.team, each.place) > lastThirdProgress;
        };
        const bool onBall = event.kind == EventKind::Pass || event.kind == EventKind::Shot;
        if (onBall && !marked.empty() && marked.back().team == event.team && isDeep(event) && !isDeep(marked.back())) {
            marked.push_back({std::max(marked.back().time, event.time - 1), event.place, EventKind::Attack, event.team,
                              event.period});
        }
        marked.push_back(event);
    }
    play.events = std::move(marked);
}

} // namespace

MatchRecording replayLog(const List<ScriptedEvent>& log, glm::vec2 halfSize) {
    const std::vector<PlayState> periods = replayPeriods(log, halfSize);
    if (periods.empty()) {
        return {};
    }
    std::vector<MatchEvent> events;
    Tracks tracks(periods.back().pitch.end());
    for (const PlayState& period : periods) {
        tracks.add(period);
        events.insert(events.end(), period.events.begin(), period.events.end());
    }
    return {Records(std::move(events)), Records(std::move(tracks.ball)), Records(std::move(tracks.players))};
}

std::vector<MatchEvent> atmosphereOf(const List<ScriptedEvent>& log, glm::vec2 halfSize) {
    std::vector<MatchEvent> added;
    for (PlayState& period : replayPeriods(log, halfSize)) {
        markAttacks(period);
        std::ranges::copy_if(eventsForCrowd(period, {}), std::back_inserter(added),
                             [](const MatchEvent& event) { return isAtmosphere(event.kind); });
    }
    return added;
}

} // namespace grandstand
