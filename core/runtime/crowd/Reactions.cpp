#include "core/runtime/crowd/Reactions.h"
#include "core/runtime/pack/PackLimits.h"
#include <tuple>

namespace grandstand {

Reactions::Reactions(const Pack::Crowd& crowd) : m_crowd(crowd) {
    for (const Pack::Mode& mode : crowd.modes) {
        m_longestDuration = std::max(m_longestDuration, mode.duration);
        m_longestBlend = std::max(m_longestBlend, mode.blend + crowd.personalDelay);
    }
    for (const Pack::Region& region : crowd.regions) {
        m_responses.push_back({responsesOf(region, false), responsesOf(region, true)});
    }
}

Reactions::Responses Reactions::responsesOf(const Pack::Region& region, bool joinsWaves) const {
    Responses responses(m_crowd.events.size(), {-1, -1, -1});
    for (const Pack::Rule& rule : m_crowd.rules) {
        if (region.passion < rule.minimumPassion || (rule.mode == m_crowd.waveMode && !joinsWaves) ||
            (m_crowd.modes[rule.mode].cards && !region.cards)) {
            continue;
        }
        for (const Relation relation : {Relation::For, Relation::Against, Relation::Neutral}) {
            int& chosen = responses[static_cast<std::size_t>(rule.event)][static_cast<std::size_t>(relation)];
            if ((rule.relation == relation || rule.relation == Relation::Any) &&
                (chosen < 0 ||
                 m_crowd.modes[rule.mode].priority > m_crowd.modes[m_crowd.rules[chosen].mode].priority)) {
                chosen = static_cast<int>(&rule - m_crowd.rules.data());
            }
        }
    }
    return responses;
}

template <class Visit>
void Reactions::forEachCause(int region, const Conditions& conditions, std::span<const MatchEvent> events, double from,
                             double to, const Visit& visit) const {
    const TeamSide side = m_crowd.regions[region].sideIn(conditions);
    const bool joinsWaves = m_crowd.waveTeam < 0 || m_crowd.waveTeam == m_crowd.regions[region].teamIn(conditions);
    const Responses& responses = m_responses[region][joinsWaves ? 1 : 0];
    const auto respond = [&](const MatchEvent& event) {
        Relation relation = Relation::Neutral;
        if (side != TeamSide::None && event.team != TeamSide::None) {
            relation = side == event.team ? Relation::For : Relation::Against;
        }
        const int rule = responses[static_cast<std::size_t>(event.kind)][static_cast<std::size_t>(relation)];
        if (rule >= 0) {
            visit(ModeCause{m_crowd.rules[rule].mode, rule, event});
        }
    };
    const double interval = m_crowd.waveInterval;
    double lap = interval > 0 ? std::max(1.0, std::floor(from / interval) + 1) : 0;
    auto event =
        std::partition_point(events.begin(), events.end(), [&](const auto& each) { return each.time <= from; });
    for (; event != events.end() && event->time <= to; ++event) {
        for (; interval > 0 && lap * interval < event->time; ++lap) {
            respond({.time = lap * interval, .kind = EventKind::Wave});
        }
        respond(*event);
    }
    for (; interval > 0 && lap * interval <= to; ++lap) {
        respond({.time = lap * interval, .kind = EventKind::Wave});
    }
}

template <class Visit>
void Reactions::forEachChange(int region, const Conditions& conditions, std::span<const MatchEvent> events, double from,
                              double to, const Visit& visit) const {
    constexpr double never = std::numeric_limits<double>::infinity();
    // A mode lasts equally long each time, so its latest start outlasts and outranks the others.
    struct Latest {
        double end = -never;
        std::size_t order = 0;
    };
    std::array<Latest, maxModes> latest{};
    const auto rank = [&](int mode) { return std::pair(m_crowd.modes[mode].priority, latest[mode].order); };
    double now = from;
    int shown = -1;
    // No mode begins between `now` and `until`, so the winner changes only where it ends.
    const auto advance = [&](double until) {
        while (now < until) {
            int winner = -1;
            for (int mode = 0; mode < std::ssize(m_crowd.modes); ++mode) {
                winner = now < latest[mode].end && (winner < 0 || rank(mode) > rank(winner)) ? mode : winner;
            }
            if (const int mode = winner < 0 ? m_crowd.restMode : winner; std::exchange(shown, mode) != mode) {
                visit(ModeHistory::Change{mode, now});
            }
            now = winner < 0 ? until : std::min(until, latest[winner].end);
        }
    };
    std::size_t order = 0;
    forEachCause(region, conditions, events, from - m_longestDuration - 1, to, [&](const ModeCause& cause) {
        advance(cause.event.time);
        latest[cause.mode] = {endOf(cause), ++order};
    });
    advance(std::nextafter(to, never));
}

ModeCause Reactions::causeAt(int region, const Conditions& conditions, std::span<const MatchEvent> events,
                             double time) const {
    const auto rank = [&](const ModeCause& cause) {
        return std::tuple(cause.rule >= 0, m_crowd.modes[cause.mode].priority, cause.event.time);
    };
    ModeCause winner{m_crowd.restMode};
    forEachCause(region, conditions, events, time - m_longestDuration - 1, time, [&](const ModeCause& cause) {
        if (time < endOf(cause) && rank(cause) >= rank(winner)) {
            winner = cause;
        }
    });
    return winner;
}

std::vector<ModeHistory::Change> Reactions::changesOf(int region, const Conditions& conditions,
                                                      std::span<const MatchEvent> events, double until) const {
    std::vector<ModeHistory::Change> changes;
    forEachChange(region, conditions, events, 0, until,
                  [&](const ModeHistory::Change& change) { changes.push_back(change); });
    return changes;
}

ModeHistory Reactions::historyOf(int region, const Conditions& conditions, std::span<const MatchEvent> events,
                                 double time) const {
    ModeHistory history;
    forEachChange(region, conditions, events, time - m_longestBlend, time, [&](const ModeHistory::Change& change) {
        if (history.count == ModeHistory::capacity) {
            std::shift_left(history.changes.begin(), history.changes.end(), 1);
            --history.count;
        }
        history.changes[history.count++] = change;
    });
    return history;
}

} // namespace grandstand
