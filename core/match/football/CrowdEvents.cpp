#include "core/match/football/CrowdEvents.h"

#include "core/base/Hash.h"

namespace grandstand::football {
namespace {

using Events = std::vector<MatchEvent>;

constexpr double attackSpacing = 25;
constexpr double buildUpSpacing = 10;
constexpr double lullAfter = 100;
constexpr double waveSpacing = 300;
constexpr float waveChance = 0.15F;

bool isEarlier(const MatchEvent& a, const MatchEvent& b) {
    return a.time < b.time;
}

MatchEvent eventAt(const PlayState& play, const Cue& cue) {
    return {cue.time, inPlan(ballAt(play.keys, cue.time).position), cue.kind, cue.team,
            static_cast<std::uint8_t>(play.pitch.period)};
}

/// Adds `extra` after the events of the same time.
void merge(Events& events, const Events& extra) {
    const auto added = events.insert(events.end(), extra.begin(), extra.end());
    std::inplace_merge(events.begin(), added, events.end(), isEarlier);
}

bool hasAttackNear(const Events& events, const MatchEvent& event, double seconds, TeamSide team = TeamSide::None) {
    auto other = std::lower_bound(events.begin(), events.end(), MatchEvent{.time = event.time - seconds}, isEarlier);
    for (; other != events.end() && other->time < event.time + seconds; ++other) {
        if (other->kind == EventKind::Attack && (team == TeamSide::None || other->team == team)) {
            return true;
        }
    }
    return false;
}

/// The inserted events, and the attacks before scripted chances that those do not already announce.
Events eventsFromScript(const PlayState& play, std::span<const Cue> inserted) {
    Events events;
    for (const Cue& cue : inserted) {
        events.push_back(eventAt(play, cue));
    }
    Events buildUps;
    for (const MatchEvent& attack : play.buildUps) {
        if (!hasAttackNear(events, attack, buildUpSpacing / 2, attack.team) &&
            !hasAttackNear(buildUps, attack, buildUpSpacing, attack.team)) {
            buildUps.push_back(attack);
        }
    }
    merge(events, buildUps);
    return events;
}

bool stirsCrowd(EventKind kind) {
    return kind == EventKind::Attack || kind == EventKind::Shot || kind == EventKind::KickOff ||
           kind == EventKind::Corner || kind == EventKind::Penalty;
}

Events lullsAndWaves(const PlayState& play, const Events& events) {
    Events added;
    double quietSince = play.pitch.start();
    double lastWave = play.pitch.start();
    if (play.pitch.period == 2) {
        added.push_back(eventAt(play, {play.events.front().time, EventKind::Wave}));
    }
    for (const MatchEvent& event : events) {
        if (event.kind == EventKind::Pass && event.time - quietSince > lullAfter) {
            added.push_back(eventAt(play, {event.time, EventKind::Lull}));
            quietSince = event.time;
        } else if (stirsCrowd(event.kind) || event.kind == EventKind::Lull) {
            quietSince = event.time;
        }
        const bool setPiece = event.kind == EventKind::Corner || event.kind == EventKind::FreeKick;
        if (setPiece && event.time - lastWave > waveSpacing &&
            chance(play.seed, static_cast<int>(event.time), EventKind::Wave) < waveChance) {
            added.push_back(eventAt(play, {event.time, EventKind::Wave}));
            lastWave = event.time;
        } else if (event.kind == EventKind::Wave) {
            lastWave = event.time;
        }
    }
    return added;
}

} // namespace

std::vector<MatchEvent> eventsForCrowd(const PlayState& play, std::span<const Cue> inserted) {
    const Events scripted = eventsFromScript(play, inserted);
    Events events;
    for (const MatchEvent& event : std::span(play.events).first(play.events.size() - 1)) {
        if (event.kind != EventKind::Attack ||
            !(hasAttackNear(events, event, attackSpacing) || hasAttackNear(scripted, event, attackSpacing))) {
            events.push_back(event);
        }
    }
    merge(events, scripted);
    merge(events, lullsAndWaves(play, events));
    events.push_back(play.events.back());
    return events;
}

} // namespace grandstand::football
