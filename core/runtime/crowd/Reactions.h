#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A region's latest modes, oldest first: all that may still be blending at some moment.
struct ModeHistory {
    struct Change {
        int mode = 0;
        double since = 0;
    };
    /// More changes than this within one blend cut the oldest blend short.
    static constexpr int capacity = 8;

    std::array<Change, capacity> changes{};
    int count = 0;
};

/// Why a region is in a mode.
struct ModeCause {
    int mode = 0;
    /// Which of the pack's rules began it, or -1 where the region is at rest.
    int rule = -1;
    /// What set that rule off. A wave that comes at the crowd's own interval counts as an event.
    MatchEvent event{.time = -std::numeric_limits<double>::infinity()};
};

/// Applies the rules table: which mode each region is in, as a pure function of the events so far.
class Reactions {
public:
    /// `crowd` must outlive this.
    explicit Reactions(const Pack::Crowd& crowd);

    /// `conditions` say which teams play. The first mode of the history is fully blended in.
    ModeHistory historyOf(int region, const Conditions& conditions, std::span<const MatchEvent> events,
                          double time) const;

    ModeCause causeAt(int region, const Conditions& conditions, std::span<const MatchEvent> events, double time) const;

    /// Every change of mode from time 0 to `until`, beginning with the mode at time 0.
    std::vector<ModeHistory::Change> changesOf(int region, const Conditions& conditions,
                                               std::span<const MatchEvent> events, double until) const;

private:
    /// Calls `visit(cause)` for each event that began a mode in (from, to], in order of time.
    template <class Visit>
    void forEachCause(int region, const Conditions& conditions, std::span<const MatchEvent> events, double from,
                      double to, const Visit& visit) const;

    /// Calls `visit(change)` with the mode at `from`, and then for each change up to `to`. It reads each event once.
    template <class Visit>
    void forEachChange(int region, const Conditions& conditions, std::span<const MatchEvent> events, double from,
                       double to, const Visit& visit) const;

    double endOf(const ModeCause& cause) const { return cause.event.time + m_crowd.modes[cause.mode].duration; }

    /// The rule that answers each event, or -1, for `Relation::For`, `Against` and `Neutral`.
    using Responses = std::vector<std::array<int, 3>>;

    Responses responsesOf(const Pack::Region& region, bool joinsWaves) const;

    const Pack::Crowd& m_crowd;
    /// For each region, when it stays out of waves and when it joins them.
    std::vector<std::array<Responses, 2>> m_responses;
    double m_longestDuration = 0;
    double m_longestBlend = 0;
};

} // namespace grandstand
