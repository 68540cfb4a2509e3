#include "core/match/football/HalfSimulation.h"

#include "core/match/football/BallActions.h"
#include "core/match/football/OpenPlay.h"
#include "core/match/football/ScriptedPlay.h"

namespace grandstand::football {
namespace {

/// Plays freely until the time that is left is what the cue needs.
void playUpTo(PlayState& play, const Cue& cue, bool chanceGoals) {
    constexpr float leastCrossingSeconds = 6;
    constexpr float crossingSpeed = 5;
    constexpr double stoppageSeconds = 20;
    const double crossing =
        cue.kind == EventKind::PeriodEnd ? 0 : leastCrossingSeconds + play.pitch.halfSize.x / crossingSpeed;
    const double until = cue.time - longestMove - crossing - (isRestart(cue.kind) ? stoppageSeconds : 0);
    while (!endsStoppage(play, cue) && (play.restart ? play.restart->due : play.now) < until) {
        if (play.restart) {
            takeRestart(play, play.restart->due);
        }
        playFreely(play, cue.time, chanceGoals);
    }
}

} // namespace

PlayState playHalf(const PitchAndPeriod& pitch, const Script& script, int seed, bool chanceGoals) {
    PlayState play(pitch, seed, script.kickOff.time, sideOnBall(script.kickOff, firstToKickOff(pitch)));
    play.emit(EventKind::KickOff, script.kickOff.team);
    for (Cues cues = script.onBall; !cues.empty();) {
        playUpTo(play, cues[0], chanceGoals);
        cues = cues.subspan(playScripted(play, cues, chanceGoals));
    }
    return play;
}

} // namespace grandstand::football
