#pragma once

#include "core/runtime/Match.h"

namespace grandstand {

/// A match that a game posts as it is played. Only the constructor allocates: when the events or the ball's track are
/// full, their older half is forgotten.
class LiveMatch {
public:
    /// There is room for `longest` and then some.
    explicit LiveMatch(const MatchRecording& longest = {});

    /// Starts again from a recording, which must fit.
    void load(std::span<const MatchEvent> events, std::span<const BallKey> ball);

    // These two fail where there is no room for more goals.

    /// In any order of time. A goal counts towards the score until the first score is posted.
    bool postEvent(const MatchEvent& event);
    /// Replaces any score that was posted for a later time.
    bool postScore(double time, int home, int away);
    /// Replaces the track from the key's time on.
    void postBall(const BallKey& key);

    MatchInputs inputs() const { return {m_events, m_goals, m_ball}; }

private:
    std::vector<MatchEvent> m_events;
    /// Attendance follows the lead alone, so a posted score is kept as the goals that would give its lead.
    std::vector<MatchEvent> m_goals;
    std::vector<BallKey> m_ball;
    bool m_scoreIsPosted = false;
};

} // namespace grandstand
