#pragma once

#include "core/match/football/PitchAndPeriod.h"
#include "core/project/Project.h"

namespace grandstand::football {

/// Something that must happen at exactly this time.
struct Cue {
    double time = 0;
    EventKind kind = EventKind::Pass;
    /// `None` leaves the choice of the side that acts to the play, and stays `None` in the event.
    TeamSide team = TeamSide::None;
};

constexpr bool isOutcome(EventKind kind) {
    return kind == EventKind::Save || kind == EventKind::Miss || kind == EventKind::Goal;
}

constexpr bool isRestart(EventKind kind) {
    return kind == EventKind::KickOff || kind == EventKind::ThrowIn || kind == EventKind::Corner ||
           kind == EventKind::FreeKick || kind == EventKind::Penalty;
}

/// The side that needs the ball for this cue, or `fallback` where the script leaves that open.
constexpr TeamSide sideOnBall(const Cue& cue, TeamSide fallback) {
    if (cue.team == TeamSide::None) {
        return fallback;
    }
    return cue.kind == EventKind::Save || cue.kind == EventKind::Turnover ? opponentOf(cue.team) : cue.team;
}

/// What one half must hold. Each list is in order of time.
struct Script {
    Cue kickOff;
    /// What happens to the ball after the kick-off. The last is the final whistle.
    std::vector<Cue> onBall;
    /// Waves, lulls, attacks and other sports' events, which leave the play as it is.
    std::vector<Cue> inserted;
};

/// The same for any order of `events`. A scripted kick-off or period-end at a half's own time replaces that.
Script scriptFor(const List<ScriptedEvent>& events, const PitchAndPeriod& pitch);

/// The side whose turn it is to start this half.
constexpr TeamSide firstToKickOff(const PitchAndPeriod& pitch) {
    return pitch.period == 1 ? TeamSide::Home : TeamSide::Away;
}

} // namespace grandstand::football
