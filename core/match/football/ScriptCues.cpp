#include "core/match/football/ScriptCues.h"

#include <tuple>

namespace grandstand::football {
namespace {

/// Among cues at the same time, causes come before their effects.
int rankOf(EventKind kind) {
    return isRestart(kind) ? 0 : 1;
}

int periodOf(const Cue& cue) {
    return cue.time > halfSeconds || (cue.time == halfSeconds && cue.kind == EventKind::KickOff) ? 2 : 1;
}

std::vector<Cue> sortedCues(const List<ScriptedEvent>& events, int period) {
    std::vector<Cue> cues;
    for (const ScriptedEvent& event : events) {
        const bool unclaimedGoal = event.event.kind() == EventKind::Goal && event.team == TeamSide::None;
        const Cue cue{std::clamp(event.time, 0.0, 2 * halfSeconds), event.event.kind(),
                      unclaimedGoal ? TeamSide::Home : event.team};
        if (!std::isnan(cue.time) && periodOf(cue) == period) {
            cues.push_back(cue);
        }
    }
    const auto order = [](const Cue& cue) { return std::tuple(cue.time, rankOf(cue.kind), cue.kind, cue.team); };
    std::sort(cues.begin(), cues.end(), [&](const Cue& a, const Cue& b) { return order(a) < order(b); });
    return cues;
}

} // namespace

Script scriptFor(const List<ScriptedEvent>& events, const PitchAndPeriod& pitch) {
    Script script;
    for (const Cue& cue : sortedCues(events, pitch.period)) {
        const bool inserted = isAtmosphere(cue.kind) || cue.kind == EventKind::Point;
        (inserted ? script.inserted : script.onBall).push_back(cue);
    }
    std::vector<Cue>& onBall = script.onBall;
    if (onBall.empty() || onBall.back().kind != EventKind::PeriodEnd || onBall.back().time < pitch.end()) {
        onBall.push_back({pitch.end(), EventKind::PeriodEnd, TeamSide::None});
    }

    // Half time lasts a second, unless the script needs that second for its first event.
    const double interval = pitch.period == 1 ? 0 : 1;
    const double untilFirst = onBall.front().time - pitch.start();
    constexpr double latestKickOffSeconds = 5;
    if (onBall.front().kind == EventKind::KickOff && untilFirst <= latestKickOffSeconds * interval) {
        script.kickOff = onBall.front();
        onBall.erase(onBall.begin());
    } else {
        constexpr double secondsForFirstEvent = 10;
        script.kickOff = {pitch.start() + (untilFirst > secondsForFirstEvent ? interval : 0), EventKind::KickOff,
                          firstToKickOff(pitch)};
    }
    return script;
}

} // namespace grandstand::football
