#include "core/match/Simulation.h"

#include "core/base/Hash.h"

#include <QTest>

#include <cstring>

using namespace grandstand;
using enum EventKind;
using enum TeamSide;

namespace {

MatchRecording playOn(const Scenario& scenario, glm::dvec2 size) {
    Field field;
    field.length = size.x;
    field.width = size.y;
    return playScenario(scenario, field);
}

constexpr glm::dvec2 usualField{105, 68};
constexpr std::array<glm::dvec2, 5> fields{{usualField, {40, 25}, {200, 150}, {40, 150}, {200, 25}}};

struct Line {
    double time;
    EventKind kind;
    TeamSide team;
};
using Lines = std::vector<Line>;

MatchRecording play(int seed, const Lines& script = {}, glm::dvec2 field = usualField, bool chanceGoals = true) {
    Scenario scenario;
    scenario.seed = seed;
    scenario.chanceGoals = chanceGoals;
    for (const Line& line : script) {
        scenario.events.add({.time = line.time, .event = line.kind, .team = line.team});
    }
    return playOn(scenario, field);
}

/// Events of every kind and side, `spacing` apart and clear of the whistles.
Lines spacedScript(int seed, double spacing) {
    Lines script;
    for (int index = 0; (index + 2) * spacing < 2700; ++index) {
        script.push_back({2700 * (seed % 2) + (index + 1) * spacing, EventKind(hashOf(seed, index, 0) % 16),
                          TeamSide(hashOf(seed, index, 1) % 3)});
    }
    return script;
}

/// Events in no order that crowd round the start, middle and end, many at the same time.
Lines crowdedScript(int seed) {
    constexpr std::array<double, 6> offsets{0, 0, 0.001, 0.3, 2, 9};
    Lines script;
    for (int index = 0; index < 40; ++index) {
        const double offset = offsets[hashOf(seed, index, 2) % 6] * (index % 2 == 0 ? 1 : -1);
        script.push_back({std::clamp(1350 * (hashOf(seed, index, 3) % 5) + offset, 0.0, 5400.0),
                          EventKind(hashOf(seed, index, 0) % 16), TeamSide(hashOf(seed, index, 1) % 3)});
    }
    return script;
}

int count(const MatchRecording& match, EventKind kind, double from = 0, double to = 5400,
          std::optional<TeamSide> team = {}) {
    return static_cast<int>(std::count_if(match.events.begin(), match.events.end(), [&](const MatchEvent& event) {
        return event.kind == kind && event.time >= from && event.time <= to && event.team == team.value_or(event.team);
    }));
}

float forward(TeamSide team, int period) {
    return (team == Home) == (period == 1) ? 1 : -1;
}

/// How far the side's `rank`th nearest player is from the event's place, `delay` after it.
float distanceOf(const MatchRecording& match, TeamSide team, const MatchEvent& event, int rank = 0, double delay = 0) {
    std::array<float, playersPerSide> distances{};
    for (int player = 0; player < playersPerSide; ++player) {
        const int index = player + (team == Home ? 0 : playersPerSide);
        distances[player] = glm::distance(playerAt(*match.players, index, event.time + delay), event.place);
    }
    std::sort(distances.begin(), distances.end());
    return distances[rank];
}

template <class Record>
bool haveSameBytes(const Records<Record>& a, const Records<Record>& b) {
    return a.size() == b.size() && std::memcmp(&a[0], &b[0], a.size() * sizeof(Record)) == 0;
}

void verifyOrder(const MatchRecording& match) {
    const auto earlier = [](const auto& a, const auto& b) { return a.time < b.time; };
    QVERIFY(std::is_sorted(match.events.begin(), match.events.end(), earlier));
    QVERIFY(std::is_sorted(match.ball.begin(), match.ball.end(), earlier));
    QVERIFY(match.events[0].kind == KickOff && match.events[0].time == 0);
    QVERIFY((*match.events).back().kind == PeriodEnd && match.duration() == 5400);
    QVERIFY(count(match, PeriodEnd, 2700, 2700) > 0 && count(match, KickOff, 2700, 2705) > 0);
    bool shotInFlight = false;
    int period = 1;
    for (const MatchEvent& event : match.events) {
        QVERIFY(event.period >= period && (event.time == 2700 || event.period == (event.time < 2700 ? 1 : 2)));
        period = event.period;
        if (event.kind != Wave && event.kind != Lull && event.kind != Attack) {
            QCOMPARE(event.kind == Save || event.kind == Miss || event.kind == Goal, shotInFlight);
            shotInFlight = event.kind == Shot;
        }
    }
}

void verifyScript(const MatchRecording& match, const Lines& script) {
    const auto teamOf = [](const Line& line) { return line.kind == Goal && line.team == None ? Home : line.team; };
    for (const Line& line : script) {
        const auto copies = std::count_if(script.begin(), script.end(), [&](const Line& other) {
            return other.time == line.time && other.kind == line.kind && teamOf(other) == teamOf(line);
        });
        QVERIFY(count(match, line.kind, line.time, line.time, teamOf(line)) >= copies);
    }
}

void verifyBall(const MatchRecording& match, glm::dvec2 field, float speedLimit = 35) {
    QVERIFY(match.ball.size() > 100);
    for (std::size_t index = 0; index + 1 < match.ball.size(); ++index) {
        const BallKey& key = match.ball[index];
        const BallKey& next = match.ball[index + 1];
        QVERIFY(key.position.y > 0.109F && key.arc >= 0);
        QVERIFY(std::abs(key.position.x) < field.x / 2 + 3 && std::abs(key.position.z) < field.y / 2 + 3);
        const float reach = speedLimit * (next.time - key.time) + 0.05F;
        QVERIFY2(key.inPlay == 0 || !(glm::distance(key.position, next.position) > reach),
                 qPrintable(QString::number(key.time)));
    }
}

void verifyRunning(const MatchRecording& match, glm::dvec2 field) {
    QCOMPARE(match.players.size(), std::size_t{10801});
    float fastest = 0;
    glm::vec2 farthest(0);
    for (double time = 0; time < 5400; time += playerKeySeconds) {
        for (int player = 0; player < playerCount && std::abs(time - 2700) > 0.5; ++player) {
            const glm::vec2 place = playerAt(*match.players, player, time);
            fastest = std::max(fastest, glm::distance(place, playerAt(*match.players, player, time + 0.5)) * 2);
            farthest = glm::max(farthest, glm::abs(place));
        }
    }
    QVERIFY(fastest <= 9);
    QVERIFY(farthest.x < field.x / 2 + 3.01 && farthest.y < field.y / 2 + 3.01);
}

void verifyGoal(const MatchRecording& match, const MatchEvent& goal, glm::dvec2 field) {
    const BallKey ball = ballAt(*match.ball, goal.time + 1);
    const double depth = ball.position.x * forward(goal.team, goal.period) - field.x / 2;
    QVERIFY(depth > 0.11 && depth < 2 && std::abs(ball.position.z) < 3.66F && ball.position.y < 2.44F);
    QCOMPARE(ball.inPlay, 0U);
    QCOMPARE(count(match, Pass, goal.time, goal.time + 15), 0);
    const double latest = std::min(goal.time + 70, goal.period * 2700 - 0.001);
    QCOMPARE(count(match, KickOff, goal.time + 15, latest, opponentOf(goal.team)), 1);
}

void verifyLineUp(const MatchRecording& match, const MatchEvent& kickOff) {
    for (int player = 0; player < playerCount; ++player) {
        const float x = playerAt(*match.players, player, kickOff.time).x;
        QVERIFY(x * forward(player < playersPerSide ? Home : Away, kickOff.period) <= 0);
    }
}

} // namespace

class FootballTest : public QObject {
    Q_OBJECT

private slots:
    void dependsOnSeedAndScriptButNotOnItsOrder() {
        Lines script = crowdedScript(1);
        const MatchRecording match = play(7, script);
        QVERIFY(!haveSameBytes(match.events, play(8, script).events));
        std::reverse(script.begin(), script.end());
        const MatchRecording again = play(7, script);
        QVERIFY(haveSameBytes(match.events, again.events) && haveSameBytes(match.ball, again.ball) &&
                haveSameBytes(match.players, again.players));
    }

    void averagesAreThoseOfFootball() {
        constexpr int matches = 200;
        std::map<EventKind, double> mean;
        for (int seed = 0; seed < matches; ++seed) {
            const MatchRecording match = play(seed);
            verifyBall(match, usualField);
            for (const MatchEvent& event : match.events) {
                mean[event.kind] += 1.0 / matches;
            }
        }
        QVERIFY(mean.size() == eventNames.size() - 2 && !mean.contains(Point) && !mean.contains(Beat));
        QVERIFY(mean[Goal] >= 2.4 && mean[Goal] <= 3);
        QVERIFY(mean[Shot] >= 20 && mean[Shot] <= 30);
        QVERIFY(mean[Penalty] < 0.6);
    }

    void theStrongerSideWins() {
        std::array<int, 2> goals{};
        for (int seed = 0; seed < 40; ++seed) {
            const Scenario scenario{.seed = seed, .homeStrength = 0.2, .awayStrength = 0.8};
            const auto [home, away] = playOn(scenario, usualField).scoreAt(5400);
            goals = {goals[0] + home, goals[1] + away};
        }
        QVERIFY(goals[1] > 2 * goals[0] && goals[0] > 0);
    }

    void keepsTheLawsOnEveryField() {
        for (int seed = 0; seed < 20; ++seed) {
            const glm::dvec2 field = fields[seed % fields.size()];
            const MatchRecording match = play(seed, {}, field);
            verifyOrder(match);
            verifyBall(match, field);
            verifyRunning(match, field);
            for (const MatchEvent& event : match.events) {
                if (event.kind == Goal) {
                    verifyGoal(match, event, field);
                } else if (event.kind == KickOff) {
                    verifyLineUp(match, event);
                } else if (event.kind == Out) {
                    QVERIFY(std::abs(event.place.x) > field.x / 2 || std::abs(event.place.y) > field.y / 2);
                    QCOMPARE(ballAt(*match.ball, event.time + 1).inPlay, 0U);
                }
            }
        }
    }

    void playersAreWhereThePlayIs() {
        for (int seed = 0; seed < 40; ++seed) {
            const MatchRecording match = play(seed);
            int pressed = 0;
            for (const MatchEvent& event : match.events) {
                if (event.kind == Pass || event.kind == Shot || event.kind == Save || event.kind == Turnover) {
                    QVERIFY(distanceOf(match, event.team, event) < 2);
                    QVERIFY(glm::distance(ballAt(*match.ball, event.time).carrier, event.place) < 1);
                    pressed += event.kind == Pass && distanceOf(match, opponentOf(event.team), event) < 6 ? 1 : 0;
                    for (const TeamSide team : {Home, Away}) {
                        const glm::vec2 keeper = playerAt(*match.players, team == Home ? 0 : 11, event.time);
                        QVERIFY(glm::distance(keeper, {-52.5F * forward(team, event.period), 0}) < 16.5F);
                    }
                }
            }
            QVERIFY(pressed > count(match, Pass) / 2);
        }
    }

    void scorersGather() {
        const MatchRecording match = play(1, {{600, Goal, Away}});
        const MatchEvent striker{.time = 618, .place = playerAt(*match.players, playerCount - 2, 618)};
        QVERIFY(distanceOf(match, Away, striker, 7) < 6);
    }

    void givesTheCrowdItsCues() {
        const MatchRecording match = play(3);
        QCOMPARE(count(match, Wave, 2700, 2705, None), 1);
        QVERIFY(count(match, Attack, 0, 5400) > 0 && count(match, Lull, 0, 5400) > 0);
        for (const MatchEvent& event : match.events) {
            if (event.kind == Attack) {
                QCOMPARE(count(match, Attack, event.time - 24.9, event.time), 1);
                QVERIFY(event.place.x * forward(event.team, event.period) > 105.0F / 6);
            } else if (event.kind == Lull) {
                QVERIFY(event.team == None && count(match, Attack, event.time - 60, event.time) == 0);
            }
        }
    }

    void buildsUpToAScriptedGoal() {
        for (int seed = 0; seed < 30; ++seed) {
            const glm::dvec2 field = fields[seed % fields.size()];
            const TeamSide team = seed % 2 == 0 ? Home : Away;
            const MatchRecording match = play(seed, {{30, Goal, team}, {4000, Goal, team}}, field);
            verifyBall(match, field);
            for (const double time : {30, 4000}) {
                QCOMPARE(count(match, Goal, time - 20, time), 1);
                QCOMPARE(count(match, Attack, time - 12, time - 2, team), 1);
                QCOMPARE(count(match, Shot, time - 1.5, time - 0.2, team), 1);
            }
            for (const MatchEvent& goal : goalsAmong(*match.events)) {
                verifyGoal(match, goal, field);
            }
        }
    }

    void joinsScriptedEventsThatBelongTogether() {
        const MatchRecording match = play(2, {{100, Penalty, Away},
                                              {104, Goal, Away},
                                              {170, KickOff, Home},
                                              {300, Shot, Home},
                                              {301, Save, Away},
                                              {500, Out, Away},
                                              {520, Corner, Home}});
        QCOMPARE(count(match, Shot, 100, 104), 1);
        QCOMPARE(count(match, KickOff, 104, 170), 1);
        QCOMPARE(count(match, Shot, 300, 301), 1);
        QCOMPARE(count(match, Pass, 500, 519.9), 0);
        verifyBall(match, usualField);
    }

    void playsTowardsEveryKindOfEvent() {
        for (int seed = 0; seed < 200; ++seed) {
            const glm::dvec2 field = fields[seed % fields.size()];
            const Lines script = spacedScript(seed, (seed % 3 + 1) * (seed % 3 + 1) * field.x / 10 + field.y / 10);
            const MatchRecording match = play(seed, script, field);
            verifyOrder(match);
            verifyScript(match, script);
            verifyBall(match, field);
            verifyRunning(match, field);
            for (const Line& line : script) {
                if (line.kind != Wave && line.kind != Lull && line.kind != Attack) {
                    const auto scripted = std::count_if(script.begin(), script.end(), [&](const Line& other) {
                        return other.kind == Goal && other.time >= line.time - 20 && other.time <= line.time;
                    });
                    QCOMPARE(count(match, Goal, line.time - 20, line.time), scripted);
                }
            }
        }
    }

    void playersKeepToAFieldOnAStage() {
        const MatchRecording match = play(1, {}, {16, 7});
        glm::vec2 farthest(0);
        for (const PlayerKey& key : *match.players) {
            for (const glm::i16vec2 place : key.centimetres) {
                farthest = glm::max(farthest, glm::abs(glm::vec2(place)) / 100.0F);
            }
        }
        // The 3 m that a sprint may overrun a pitch of 40 x 25 m shrink with it.
        QVERIFY(farthest.x > 7 && farthest.x < 9.21F && farthest.y > 3 && farthest.y < 4.35F);
    }

    void keepsACrowdedScriptAndItsScore() {
        for (int seed = 0; seed < 50; ++seed) {
            const glm::dvec2 field = fields[seed % fields.size()];
            const Lines script = crowdedScript(seed);
            const MatchRecording match = play(seed, script, field, false);
            verifyOrder(match);
            verifyScript(match, script);
            verifyBall(match, field, std::numeric_limits<float>::infinity());
            verifyRunning(match, field);
            std::array<int, 2> score{};
            for (const Line& line : script) {
                score[line.team == Away ? 1 : 0] += line.kind == Goal ? 1 : 0;
            }
            QVERIFY(scoreAt(goalsAmong(*match.events), 5400) == score);
        }
    }
};

QTEST_GUILESS_MAIN(FootballTest)
#include "FootballTest.moc"
