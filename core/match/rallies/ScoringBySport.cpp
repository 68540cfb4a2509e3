#include "core/match/rallies/ScoringBySport.h"

#include "core/base/Hash.h"
#include "core/match/rallies/CourtMovement.h"

namespace grandstand::rallies {
namespace {

constexpr float threePointChance = 0.3F;
constexpr float knockdownChance = 0.05F;
/// Until then, in seconds, taking the lead is an ordinary basket.
constexpr double firstGreatBasket = 120;

struct MatchFormat {
    int periods = 1;
    double periodSeconds = 0;
    /// From the end of one rally to the start of the next.
    double pause = 0;
    /// The chance that a rally scores for the side that begins it.
    float success = 0.5F;
    /// A side wins a set with this score, and takes this many points to add one to its score.
    int setAt = 0;
    int pointsPerScore = 1;
};

MatchFormat matchFormatOf(Sport sport) {
    constexpr std::array<MatchFormat, sportNames.size()> formats{{
        {},                                                                               // Football
        {.periods = 4, .periodSeconds = 600, .pause = 2, .success = 0.5F},                // Basketball
        {.periods = 4, .periodSeconds = 900, .pause = 14, .success = 0.42F, .setAt = 25}, // Volleyball
        {.periods = 6, .periodSeconds = 900, .pause = 16, .success = 0.6F, .setAt = 6, .pointsPerScore = 4}, // Tennis
        {.periods = 18, .periodSeconds = 300, .pause = 24, .success = 0.07F},                                // Baseball
        {.periods = 12, .periodSeconds = 180, .pause = 1.5, .success = 0.22F},                               // Ring
        {.periods = 15, .periodSeconds = 240, .pause = 2, .success = 0},                                     // Stage
    }};
    return formats[static_cast<std::size_t>(sport)];
}

bool endsRally(EventKind kind) {
    return kind == EventKind::Goal || kind == EventKind::Point || kind == EventKind::Miss;
}

class RallySimulator {
public:
    RallySimulator(const Scenario& scenario, const Field& field)
        : m_scenario(scenario), m_format(matchFormatOf(field.sport)), m_court{field.sport, field.halfSize()} {
        for (const ScriptedEvent& event : scenario.events) {
            const MatchEvent cue{std::min(event.time, secondsOf(field.sport)), {0, 0}, event.event.kind(), event.team};
            (endsRally(cue.kind) ? m_cues : m_events).push_back(cue);
        }
        std::ranges::stable_sort(m_cues, {}, &MatchEvent::time);
    }

    MatchRecording play() {
        m_scores.emplace_back();
        for (int period = 1; period <= m_format.periods; ++period) {
            playPeriod(period);
        }
        std::ranges::stable_sort(m_events, {}, [](const MatchEvent& event) {
            return std::pair(event.time, event.kind == EventKind::PeriodEnd);
        });
        for (int period = 1; MatchEvent & event : m_events) {
            event.place = inPlan(ballAt(m_ball, event.time).position);
            event.period = static_cast<std::uint8_t>(period);
            period += event.kind == EventKind::PeriodEnd && event.time >= period * m_format.periodSeconds ? 1 : 0;
        }
        return {Records(m_events), Records(m_ball), Records(movePlayers(m_ball, m_possessions, m_requiredPositions)),
                Records(m_scores)};
    }

private:
    void emit(double time, EventKind kind, TeamSide team = TeamSide::None) {
        m_events.push_back({time, {0, 0}, kind, team});
    }

    void playPeriod(int period) {
        constexpr double waveDelaySeconds = 7;
        const double end = period * m_format.periodSeconds;
        const bool swapped = m_court.sport == Sport::Basketball ? period > 2 : period % 2 == 0;
        m_court.rightwards = swapped ? TeamSide::Away : TeamSide::Home;
        m_attackers = period % 2 == 0 ? TeamSide::Home : TeamSide::Away;
        if (m_court.sport == Sport::Stage) {
            addSong(end);
        } else if (period == 1) {
            emit(0, EventKind::KickOff, m_attackers);
        } else if (2 * period == m_format.periods + 2) {
            emit(m_now + waveDelaySeconds, EventKind::Wave);
        }
        while (playRally(end)) {
        }
        m_now = end;
        m_ball.push_back({.time = static_cast<float>(end),
                          .position = m_ball.empty() ? glm::vec3(0) : m_ball.back().position,
                          .inPlay = 0});
        emit(end, EventKind::PeriodEnd);
    }

    void addSong(double end) {
        constexpr double bars = 16;
        constexpr double introSeconds = 8;
        constexpr double outroSeconds = 30;
        constexpr double applauseSeconds = 8;
        for (double time = end - m_format.periodSeconds + introSeconds; time < end - outroSeconds; time += bars) {
            emit(time, EventKind::Beat);
        }
        emit(end - applauseSeconds, EventKind::Point);
    }

    /// Plays the next rally, if one is scripted or there is time for it before `end`.
    bool playRally(double end) {
        constexpr float strengthWeight = 0.4F;
        const std::uint32_t rallySeed = hashOf(m_scenario.seed, m_ball.size());
        const auto edge = static_cast<float>(m_scenario.homeStrength - m_scenario.awayStrength);
        const bool succeeds =
            chance(rallySeed) <
            m_format.success * (1 + (m_attackers == TeamSide::Home ? strengthWeight : -strengthWeight) * edge);
        const std::vector<Touch> rally = rallyOf(m_court, m_attackers, succeeds, rallySeed);
        const double finish = m_now + (m_ball.empty() ? 0 : m_format.pause) + secondsIn(rally);
        const bool cued = m_nextCue < m_cues.size() && m_cues[m_nextCue].time <= end;
        constexpr double secondsForCuedRally = 12;
        if (cued && m_cues[m_nextCue].time < finish + m_format.pause + secondsForCuedRally) {
            const MatchEvent cue = m_cues[m_nextCue++];
            m_attackers = cue.team == TeamSide::None ? m_attackers : cue.team;
            run(rallyOf(m_court, m_attackers, cue.kind != EventKind::Miss, rallySeed), cue.time);
            m_events.push_back(cue);
            scoreRally(cue.kind != EventKind::Miss, rallySeed);
            return true;
        }
        if (finish > end) {
            return false;
        }
        run(rally, finish);
        if (const auto event = scoreRally(succeeds, rallySeed)) {
            const bool barred = event->kind == EventKind::Goal && !m_scenario.chanceGoals;
            emit(finish, barred ? EventKind::Point : event->kind, event->team);
        }
        return true;
    }

    static double secondsIn(std::span<const Touch> rally) {
        double seconds = 0;
        for (const Touch& touch : rally) {
            seconds += touch.seconds;
        }
        return seconds;
    }

    /// Moves the ball through `rally`, so that it ends at `finish`. It is hurried where time is short.
    void run(std::span<const Touch> rally, double finish) {
        constexpr double mostShareInPlay = 0.95;
        constexpr float restingHeight = 0.12F;
        constexpr double dropSeconds = 0.7;
        const double pace = std::min(1.0, (finish - m_now) * (m_ball.empty() ? 1 : mostShareInPlay) / secondsIn(rally));
        double time = std::max(m_now, finish - pace * secondsIn(rally));
        m_possessions.push_back({m_now, m_court, m_attackers});
        if (!m_ball.empty() && lookOf(m_court.sport).ballRadius > 0) {
            const glm::vec3 resting = atHeight(inPlan(m_ball.back().position), restingHeight);
            m_ball.push_back({.time = static_cast<float>(std::min(m_now + dropSeconds, (m_now + time) / 2)),
                              .position = resting,
                              .carrier = inPlan(resting),
                              .inPlay = 0});
        }
        for (const Touch& touch : rally) {
            time = &touch == &rally.back() ? finish : std::min(finish, time + pace * touch.seconds);
            if (&touch != rally.data()) {
                m_ball.back().arc = touch.arc;
                m_ball.back().inPlay = 1;
            }
            m_ball.push_back({.time = static_cast<float>(time),
                              .position = touch.place,
                              .carrier = inPlan(touch.place),
                              .inPlay = 0});
            if (touch.team != TeamSide::None) {
                m_requiredPositions.push_back(
                    {time, static_cast<int>(touch.team) * playersPerSide + touch.player, inPlan(touch.place)});
            }
        }
        m_now = finish;
    }

    /// Scores the rally that has just ended, hands the ball on, and says what the crowd has seen.
    std::optional<MatchEvent> scoreRally(bool succeeded, std::uint32_t rallySeed) {
        constexpr int nextAttackerSalt = 1;
        constexpr int knockdownSalt = 2;
        const TeamSide team = m_attackers;
        const auto seen = [](EventKind kind, TeamSide side) { return MatchEvent{.kind = kind, .team = side}; };
        switch (m_court.sport) {
        case Sport::Basketball: {
            m_attackers = opponentOf(team);
            const bool led = leadOf(team) > 0;
            constexpr int threePointSalt = 1;
            score(team, !succeeded ? 0 : chance(rallySeed, threePointSalt) < threePointChance ? 3 : 2);
            return seen(!succeeded                                             ? EventKind::Miss
                        : !led && leadOf(team) > 0 && m_now > firstGreatBasket ? EventKind::Goal
                                                                               : EventKind::Point,
                        team);
        }
        case Sport::Volleyball:
        case Sport::Tennis: {
            const TeamSide winner = succeeded ? team : opponentOf(team);
            return seen(winPoint(winner) ? EventKind::Goal : EventKind::Point, winner);
        }
        case Sport::Baseball:
            score(team, succeeded ? 1 : 0);
            return succeeded ? seen(EventKind::Goal, team) : seen(EventKind::Save, opponentOf(team));
        case Sport::Ring:
            m_attackers = chance(rallySeed, nextAttackerSalt) < 0.5F ? TeamSide::Home : TeamSide::Away;
            score(team, succeeded ? 1 : 0);
            return succeeded ? std::optional(seen(chance(rallySeed, knockdownSalt) < knockdownChance ? EventKind::Goal
                                                                                                     : EventKind::Point,
                                                  team))
                             : std::nullopt;
        default:
            return std::nullopt;
        }
    }

    /// Whether it wins the set.
    bool winPoint(TeamSide winner) {
        if (++m_points[static_cast<std::size_t>(winner)] < m_format.pointsPerScore) {
            return false;
        }
        m_points = {};
        m_attackers = m_court.sport == Sport::Tennis ? opponentOf(m_attackers) : winner;
        if (std::exchange(m_setOver, false)) {
            m_scores.push_back({static_cast<float>(m_now)});
        }
        score(winner, 1);
        m_setOver = m_scores.back().score[static_cast<std::size_t>(winner)] >= m_format.setAt && leadOf(winner) >= 2;
        return m_setOver;
    }

    int leadOf(TeamSide team) const {
        const auto [home, away] = m_scores.back().score;
        return team == TeamSide::Home ? home - away : away - home;
    }

    void score(TeamSide team, int points) {
        if (points > 0) {
            ScoreKey key{static_cast<float>(m_now), m_scores.back().score};
            key.score[static_cast<std::size_t>(team)] += points;
            m_scores.push_back(key);
        }
    }

    const Scenario& m_scenario;
    MatchFormat m_format;
    Court m_court;
    std::vector<MatchEvent> m_cues;
    std::size_t m_nextCue = 0;
    double m_now = 0;
    TeamSide m_attackers = TeamSide::Home;
    /// Towards the next score, in a game of tennis.
    std::array<int, 2> m_points{};
    bool m_setOver = false;
    std::vector<MatchEvent> m_events;
    std::vector<BallKey> m_ball;
    std::vector<ScoreKey> m_scores;
    std::vector<Possession> m_possessions;
    std::vector<RequiredPosition> m_requiredPositions;
};

} // namespace

MatchRecording playRallyMatch(const Scenario& scenario, const Field& field) {
    return RallySimulator(scenario, field).play();
}

double secondsOf(Sport sport) {
    return matchFormatOf(sport).periods * matchFormatOf(sport).periodSeconds;
}

MatchRecording withOwnPlayers(MatchRecording replayed, const Field& field) {
    if (replayed.ball.size() == 0) {
        return replayed;
    }
    const Court court{field.sport, field.halfSize()};
    std::vector<Possession> possessions{{0, court}};
    std::vector<ScoreKey> scores(1);
    for (const MatchEvent& event : replayed.events) {
        if (event.team == TeamSide::None) {
            continue;
        }
        possessions.push_back({event.time, court, event.team});
        if (event.kind == EventKind::Goal || event.kind == EventKind::Point) {
            scores.push_back({static_cast<float>(event.time), scores.back().score});
            ++scores.back().score[static_cast<std::size_t>(event.team)];
        }
    }
    replayed.players = Records(movePlayers(*replayed.ball, possessions, {}));
    replayed.scores = Records(std::move(scores));
    return replayed;
}

} // namespace grandstand::rallies
