#include "core/match/Simulation.h"

#include "core/edit/items/ItemEditing.h"
#include "core/templates/Templates.h"

#include <QTest>

using namespace grandstand;
using enum EventKind;

namespace {

Field fieldOf(std::string_view sport) {
    Project project = findTemplate("empty")->build();
    const std::array ids{project.field->id};
    if (!changeParameter(project, ids, *schemaOf<Field>().parameter("sport"),
                         [&](const Value&) { return std::string(sport); })) {
        qFatal("No such sport.");
    }
    return *project.field;
}

auto countOf(const MatchRecording& match, EventKind kind) {
    return std::ranges::count(*match.events, kind, &MatchEvent::kind);
}

} // namespace

class RallySportsTest : public QObject {
    Q_OBJECT

private slots:
    void aCameraStillChangesEndsInAnotherSport() {
        Project project = findTemplate("league-ground")->build();
        const auto& cameras = project.cameras.items();
        const auto index = std::ranges::find(cameras, "behind the goal", &Item::name) - cameras.begin();
        project.cameras.edit(index).changesEnds = true;
        const Id field = project.field->id;
        QVERIFY(setParameter(project, field, *schemaOf<Field>().parameter("sport"), std::string("basketball")));
        // A court is 28 m long, and a pitch 105 m.
        QVERIFY(project.cameras[index].eye.x < 30);
        QVERIFY(project.cameras[index].changesEnds);
    }

    void courtsHaveTheirRulebooksSizes() {
        for (const auto& [sport, length, width] :
             {std::tuple("basketball", 28.0, 15.0), {"volleyball", 18, 9}, {"tennis", 23.77, 10.97}}) {
            QCOMPARE(fieldOf(sport).length, length);
            QCOMPARE(fieldOf(sport).width, width);
        }
    }

    void everySportPlaysInOrderAndKeepsItsScript() {
        for (const std::string_view sport : std::span(sportNames).subspan(1)) {
            const Field field = fieldOf(sport);
            for (int seed = 0; seed < 10; ++seed) {
                Scenario scenario{.seed = seed};
                scenario.events.add({.time = 20, .event = Goal, .team = TeamSide::Away});
                scenario.events.add({.time = 38, .event = Wave, .team = TeamSide::None});
                const MatchRecording match = playScenario(scenario, field);
                QVERIFY(std::ranges::is_sorted(*match.events, {}, &MatchEvent::time));
                QVERIFY(std::ranges::is_sorted(*match.ball, {}, &BallKey::time));
                QCOMPARE(match.duration(), simulatedSeconds(field.sport));
                QVERIFY2(countOf(match, Point) + countOf(match, Goal) + countOf(match, Save) >= 4,
                         std::string(sport).c_str());
                for (const ScriptedEvent& wanted : scenario.events) {
                    QVERIFY2(std::ranges::any_of(*match.events,
                                                 [&](const MatchEvent& event) {
                                                     return event.time == wanted.time &&
                                                            event.kind == wanted.event.kind() &&
                                                            event.team == wanted.team;
                                                 }),
                             std::string(sport).c_str());
                }
                QVERIFY(match.ball.size() > 100);
                for (const BallKey& key : match.ball) {
                    QVERIFY(std::abs(key.position.x) < field.length / 2 + 25 &&
                            std::abs(key.position.z) < field.width / 2 + 25);
                }
            }
        }
    }

    void basketballScoresAsBasketballDoes() {
        const MatchRecording match = playScenario({}, fieldOf("basketball"));
        const auto [home, away] = match.scoreAt(match.duration());
        QVERIFY2(std::min(home, away) > 50 && std::max(home, away) < 140,
                 qPrintable(QString("%1-%2").arg(home).arg(away)));
        QVERIFY((match.scoreAt(0) == std::array{0, 0}));
    }

    void onlyAConcertHasABeat() {
        QVERIFY(countOf(playScenario({}, fieldOf("stage")), Beat) > 100);
        QCOMPARE(countOf(playScenario({}, fieldOf("tennis")), Beat), 0);
    }
};

QTEST_GUILESS_MAIN(RallySportsTest)
#include "RallySportsTest.moc"
