#include "core/runtime/LiveMatch.h"

namespace grandstand {
namespace {

constexpr std::size_t spareRoom = 16384;

template <class Record>
void makeRoom(std::vector<Record>& records) {
    if (records.size() == records.capacity()) {
        records.erase(records.begin(), records.begin() + std::ssize(records) / 2);
    }
}

void insertInOrder(std::vector<MatchEvent>& events, const MatchEvent& event) {
    events.insert(std::ranges::upper_bound(events, event.time, {}, &MatchEvent::time), event);
}

} // namespace

LiveMatch::LiveMatch(const MatchRecording& longest) {
    m_events.reserve(longest.events.size() + spareRoom);
    m_goals.reserve(longest.events.size() + spareRoom);
    m_ball.reserve(longest.ball.size() + spareRoom);
}

void LiveMatch::load(std::span<const MatchEvent> events, std::span<const BallKey> ball) {
    m_events.assign(events.begin(), events.end());
    m_ball.assign(ball.begin(), ball.end());
    m_goals.clear();
    std::ranges::copy_if(m_events, std::back_inserter(m_goals), isGoal);
    m_scoreIsPosted = false;
}

bool LiveMatch::postEvent(const MatchEvent& event) {
    if (isGoal(event) && !m_scoreIsPosted) {
        if (m_goals.size() == m_goals.capacity()) {
            return false;
        }
        insertInOrder(m_goals, event);
    }
    makeRoom(m_events);
    insertInOrder(m_events, event);
    return true;
}

bool LiveMatch::postScore(double time, int home, int away) {
    const auto kept =
        static_cast<std::size_t>(std::ranges::upper_bound(m_goals, time, {}, &MatchEvent::time) - m_goals.begin());
    const auto [homeSoFar, awaySoFar] = scoreAt(m_goals, time);
    const int change = (home - away) - (homeSoFar - awaySoFar);
    if (kept + std::abs(change) > m_goals.capacity()) {
        return false;
    }
    m_goals.resize(kept);
    m_goals.resize(kept + std::abs(change),
                   {.time = time, .kind = EventKind::Goal, .team = change > 0 ? Party::Home : Party::Away});
    m_scoreIsPosted = true;
    return true;
}

void LiveMatch::postBall(const BallKey& key) {
    m_ball.erase(std::ranges::lower_bound(m_ball, key.time, {}, &BallKey::time), m_ball.end());
    makeRoom(m_ball);
    m_ball.push_back(key);
}

} // namespace grandstand
