#pragma once

#include "core/runtime/Pack.h"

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

/// Applies the rules table: which mode each region is in, as a pure function of the events so far.
class Reactions {
public:
    /// `crowd` must outlive this.
    explicit Reactions(const Pack::Crowd& crowd);

    /// `side` is the side that the region supports. The first mode of the history is fully blended in.
    ModeHistory historyOf(int region, Party side, std::span<const MatchEvent> events, double time) const;

private:
    /// Calls `visit(mode, start)` for each spell of a mode that began in (from, to].
    template <class Visit>
    void forEachSpell(int region, Party side, std::span<const MatchEvent> events, double from, double to,
                      const Visit& visit) const;

    /// The mode that each event starts, or -1, for `Relation::For`, `Against` and `Neutral`.
    using Responses = std::array<std::array<int, 3>, eventNames.size()>;

    const Pack::Crowd& m_crowd;
    std::vector<Responses> m_responses;
    double m_longestDuration = 0;
    double m_longestBlend = 0;
};

/// The share of a region's seats that are taken at `time`. It moves towards what the score calls for at a set rate.
double fillAt(const CrowdBehaviour& crowd, double occupancy, Party side, std::span<const MatchEvent> goals,
              double time);

} // namespace grandstand
