#pragma once

#include "core/runtime/match/Match.h"

#include <optional>

namespace grandstand {

/// A match that a game posts as it is played, in any order of time. Only the constructor allocates. A list that is full
/// is thinned from end to end, so the whole match can still be replayed. The player's `liveMatch.ts` does the same.
class LiveMatch {
public:
    /// There is room for `longest` and then some.
    explicit LiveMatch(const MatchRecording& longest = {});

    /// Starts again from a recording, which must fit.
    void load(std::span<const MatchEvent> events, std::span<const BallKey> ball);

    // These two fail where there is no room for more changes of the score.

    /// A goal counts towards the score unless a score is posted for its time or earlier.
    bool postEvent(const MatchEvent& event);
    /// Holds until the next score in time, and replaces one for the same time.
    bool postScore(double time, int home, int away);
    /// Replaces a key for the same time. Keys posted in quick succession over an earlier stretch replace that stretch.
    /// The first one ends a recording's track.
    void postBall(const BallKey& key);

    MatchInputs inputs() const { return {m_events, m_goals, m_ball}; }

private:
    /// Attendance follows the home side's lead alone.
    struct Lead {
        double time = 0;
        int goals = 0;
    };

    bool countsAsGoal(const MatchEvent& event) const;
    void thinLeads();
    void listGoals();

    std::vector<MatchEvent> m_events;
    /// The goal events that come before the first of `m_leads`.
    std::vector<MatchEvent> m_scored;
    std::vector<Lead> m_leads;
    /// `m_scored`, and then the goals that would give each of `m_leads`.
    std::vector<MatchEvent> m_goals;
    std::vector<BallKey> m_ball;
    std::size_t m_eventLimit = 0;
    std::size_t m_goalLimit = 0;
    std::size_t m_ballLimit = 0;
    /// The time of the key that was posted last.
    std::optional<float> m_lastBallTime;
};

} // namespace grandstand
