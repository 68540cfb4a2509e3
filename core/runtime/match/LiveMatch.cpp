#include "core/runtime/match/LiveMatch.h"

namespace grandstand {
namespace {

/// Beyond those of a recording.
constexpr std::size_t roomForPosts = 131072;
constexpr std::size_t roomForScores = 32768;
/// So many of the latest events are never thinned, which leaves live play exact.
constexpr std::size_t recentEvents = 16384;
/// Thinning starts this finely, and doubles until half of the room is free.
constexpr double finestSeconds = 1.0 / 64;
constexpr double finestMetres = 1.0 / 1024;
/// Keys that are posted within this of each other replace any that lie between them.
constexpr double ballRunSeconds = 0.25;

void insertInOrder(std::vector<MatchEvent>& events, const MatchEvent& event) {
    events.insert(std::ranges::upper_bound(events, event.time, {}, &MatchEvent::time), event);
}

/// Drops events that closely follow one of the same kind and side.
void thinEvents(std::vector<MatchEvent>& events) {
    const std::size_t wanted = events.size() - roomForPosts / 2;
    for (double gap = finestSeconds; events.size() > wanted; gap *= 2) {
        std::array<double, maxEvents * teamSideNames.size()> keptAt{};
        keptAt.fill(-std::numeric_limits<double>::infinity());
        std::size_t kept = 0;
        for (std::size_t index = 0; index < events.size(); ++index) {
            const MatchEvent event = events[index];
            double& last = keptAt[static_cast<std::size_t>(event.kind) * teamSideNames.size() +
                                  static_cast<std::size_t>(event.team)];
            if (event.time - last >= gap || index + recentEvents >= events.size()) {
                last = event.time;
                events[kept++] = event;
            }
        }
        events.resize(kept);
    }
}

/// How far the ball or its carrier would move in plan, which is all that a crowd follows, if `key` were dropped.
double metresLostWith(const BallKey& before, const BallKey& key, const BallKey& after) {
    constexpr double changeOfPlay = 100;
    const double span = double{after.time} - before.time;
    const double part = span > 0 ? (double{key.time} - before.time) / span : 0;
    const auto off = [&](double from, double value, double to) { return std::abs(from + (to - from) * part - value); };
    return std::max({off(before.position.x, key.position.x, after.position.x),
                     off(before.position.z, key.position.z, after.position.z),
                     off(before.carrier.x, key.carrier.x, after.carrier.x),
                     off(before.carrier.y, key.carrier.y, after.carrier.y),
                     before.inPlay == key.inPlay ? 0 : changeOfPlay});
}

/// Drops the keys that their neighbours all but imply, so that kicks and stoppages keep their times.
void thinTrack(std::vector<BallKey>& keys) {
    const std::size_t wanted = keys.size() - roomForPosts / 2;
    for (double tolerance = finestMetres; keys.size() > wanted; tolerance *= 2) {
        std::size_t kept = 1;
        for (std::size_t index = 1; index < keys.size(); ++index) {
            // The key after a dropped one stays, so that a pass moves the track by the tolerance at most.
            if (index + 1 < keys.size() && metresLostWith(keys[kept - 1], keys[index], keys[index + 1]) <= tolerance) {
                ++index;
            }
            keys[kept++] = keys[index];
        }
        keys.resize(kept);
    }
}

} // namespace

LiveMatch::LiveMatch(const MatchRecording& longest) {
    m_events.reserve(longest.events.size() + roomForPosts);
    m_scored.reserve(longest.events.size() + roomForScores);
    m_goals.reserve(longest.events.size() + roomForScores);
    m_leads.reserve(roomForScores);
    m_ball.reserve(longest.ball.size() + roomForPosts);
    load({}, {});
}

void LiveMatch::load(std::span<const MatchEvent> events, std::span<const BallKey> ball) {
    m_events.assign(events.begin(), events.end());
    m_ball.assign(ball.begin(), ball.end());
    m_eventLimit = events.size() + roomForPosts;
    m_goalLimit = events.size() + roomForScores;
    m_ballLimit = ball.size() + roomForPosts;
    m_lastBallTime.reset();
    m_leads.clear();
    m_scored.clear();
    std::ranges::copy_if(m_events, std::back_inserter(m_scored), isGoal);
    listGoals();
}

bool LiveMatch::countsAsGoal(const MatchEvent& event) const {
    return isGoal(event) && (m_leads.empty() || event.time < m_leads.front().time);
}

void LiveMatch::listGoals() {
    std::erase_if(m_scored, [&](const MatchEvent& goal) { return !countsAsGoal(goal); });
    m_goals.assign(m_scored.begin(), m_scored.end());
    const auto [home, away] = scoreAt(m_goals, std::numeric_limits<double>::infinity());
    for (int before = home - away; const Lead& lead : m_leads) {
        const int change = lead.goals - std::exchange(before, lead.goals);
        m_goals.resize(
            m_goals.size() + std::abs(change),
            {.time = lead.time, .kind = EventKind::Goal, .team = change > 0 ? TeamSide::Home : TeamSide::Away});
    }
}

/// Drops scores that closely follow one with the same lead. They matter only to a score that is yet to be posted late.
void LiveMatch::thinLeads() {
    const double gap = 4 * (m_leads.back().time - m_leads.front().time) / roomForScores;
    std::size_t kept = 1;
    for (const Lead& lead : std::span(m_leads).subspan(1)) {
        if (const Lead& last = m_leads[kept - 1]; lead.goals != last.goals || lead.time - last.time >= gap) {
            m_leads[kept++] = lead;
        }
    }
    m_leads.resize(kept);
}

bool LiveMatch::postEvent(const MatchEvent& event) {
    if (countsAsGoal(event)) {
        // The first posted score may need a goal to undo it.
        if (m_goals.size() + 2 > m_goalLimit) {
            return false;
        }
        insertInOrder(m_scored, event);
        listGoals();
    }
    if (m_events.size() == m_eventLimit) {
        thinEvents(m_events);
    }
    insertInOrder(m_events, event);
    return true;
}

bool LiveMatch::postScore(double time, int home, int away) {
    const auto [homeSoFar, awaySoFar] = scoreAt(m_goals, time);
    const int change = (home - away) - (homeSoFar - awaySoFar);
    if (m_leads.size() == roomForScores) {
        thinLeads();
    }
    // The next score may need as many goals to undo the change.
    if (m_leads.size() == roomForScores ||
        m_goals.size() + 2 * static_cast<std::size_t>(std::abs(change)) > m_goalLimit) {
        return false;
    }
    const auto [first, last] = std::ranges::equal_range(m_leads, time, {}, &Lead::time);
    const bool isEarliest = first == m_leads.begin();
    m_leads.insert(m_leads.erase(first, last), {time, home - away});
    if (change != 0 || isEarliest) {
        listGoals();
    }
    return true;
}

void LiveMatch::postBall(const BallKey& key) {
    if (m_ball.size() == m_ballLimit) {
        thinTrack(m_ball);
    }
    const auto after = [&](float time) { return std::ranges::upper_bound(m_ball, time, {}, &BallKey::time); };
    auto first = std::ranges::lower_bound(m_ball, key.time, {}, &BallKey::time);
    const auto last = m_lastBallTime ? after(key.time) : m_ball.end();
    if (m_lastBallTime && first != m_ball.end() && key.time > *m_lastBallTime &&
        double{key.time} - *m_lastBallTime <= ballRunSeconds) {
        first = after(*m_lastBallTime);
    }
    m_ball.insert(m_ball.erase(first, last), key);
    m_lastBallTime = key.time;
}

} // namespace grandstand
