#include "core/edit/files/ProjectOpening.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"

using namespace grandstand;

namespace {

const std::string cleanLog = "time,period,event,team,x,z\n"
                             "0,1,kick-off,home,0,0\n"
                             "4.5,1,pass,home,10.25,-3\n"
                             "9,1,shot,home,40,2\n"
                             "9.5,1,goal,home,52.5,1\n"
                             "60,1,period-end,,0,0\n";

const std::string metricaHeader =
    "Team,Type,Subtype,Period,Start Frame,Start Time [s],End Frame,End Time [s],From,To,Start X,Start Y,End X,End Y\n";

/// "Blues" kick off and score with a shot that arrives at 9.5 s. "Athletic" then recover the ball, which is no goal.
const std::string metricaJson = R"({"data": [
    {"team": {"name": "Blues", "id": "T2"}, "type": {"name": "SET PIECE"}, "subtypes": {"name": "KICK OFF"},
     "start": {"time": 1, "x": null, "y": null}, "end": {"time": 1, "x": null, "y": null}, "period": 1},
    {"team": {"name": "Blues", "id": "T2"}, "type": {"name": "SHOT"}, "subtypes": [{"name": "ON TARGET"}, {"name": "GOAL"}],
     "start": {"time": 9, "x": 0.9, "y": 0.5}, "end": {"time": 9.5, "x": 1, "y": 0.525}, "period": 1},
    {"team": {"name": "Athletic", "id": "T1"}, "type": {"name": "RECOVERY"}, "subtypes": {"name": "GOAL"},
     "start": {"time": 40, "x": 0.5, "y": 0.5}, "end": {"time": 40}, "period": 1},
    {"team": {"name": "Athletic", "id": "T1"}, "type": {"name": "PASS"}, "subtypes": null,
     "start": {"time": 41, "x": 0.5, "y": 0.5}, "end": {"time": 42, "x": 0.4, "y": 0.5}, "period": 1}]})";

} // namespace

class MatchLogsTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("ground.grandstand");

    CliRun import(const std::string& text, const std::string& name = "cup final.csv") const {
        if (!saveProject(sampleProject(), m_project)) {
            qFatal("The project could not be saved.");
        }
        return runCli({"import", m_project, "match", m_scratch.write(name, text)});
    }

    std::string traced() const { return runCli({"trace", m_project, "match"}).out; }

    std::vector<CsvRecord> goals() const {
        std::vector<CsvRecord> events = recordsIn(traced());
        std::erase_if(events, [](const CsvRecord& event) { return event.at("event") != "goal"; });
        return events;
    }

    /// The modes of the home and the away block.
    std::pair<std::string, std::string> modesAt(double time) const {
        const auto seats =
            recordsIn(runCli({"trace", m_project, "crowd", "--time", QString::number(time, 'f').toStdString()}).out);
        return {seats.front().at("mode"), seats.back().at("mode")};
    }

private slots:
    void aRealMatchEndsThreeOneWithTheRightEndCelebrating() {
        REQUIRE_REAL_FILE(log, "matches/Sample_Game_1_RawEventsData.csv");
        QCOMPARE(import(contentsOf(log.toStdString())).exitCode, 0);
        const std::vector<std::pair<double, std::string>> listed{
            {91.56, "home"}, {3498.8, "away"}, {3600.2, "home"}, {3961.28, "home"}};
        const std::vector<CsvRecord> found = goals();
        QCOMPARE(found.size(), listed.size());
        for (std::size_t index = 0; const auto& [time, team] : listed) {
            QVERIFY(std::abs(found[index].number("time") - time) <= 2);
            QCOMPARE(found[index++].at("team"), team);
            const auto [home, away] = modesAt(time + 4);
            QCOMPARE(team == "home" ? home : away, "goal");
            QCOMPARE(team == "home" ? away : home, "dismay");
        }
    }

    void aPlacedEventKeepsItsPlaceThroughALogAndATrace() {
        const std::string header = "time,period,event,team,x,z,placed\n";
        const std::string log = header + "0.000,1,kick-off,home,0.00,0.00,0\n"
                                         "5.000,1,wave,,12.00,-40.00,1\n"
                                         "60.000,1,period-end,,0.00,0.00,0\n";
        QCOMPARE(import(log).exitCode, 0);
        QCOMPARE(traced(), log);
        const Project project = loadProject(m_project).value();
        const ScriptedEvent& wave = project.scenarios.find(project.defaultScenario)->events[1];
        QVERIFY(wave.hasPlace && wave.place == glm::dvec2(12, -40) && !wave.placed);

        QCOMPARE(import("Time;Event;Team;X;Z;Placed\n0;kick-off;home;0;0;\n5;wave;;12;-40;Yes\n60;period-end;;0;0;no\n")
                     .exitCode,
                 0);
        QCOMPARE(traced(), log);
        VERIFY_SAYS(import(header + "5,1,wave,,,,1\n").err, "row 2, column G", "needs x and z");
        VERIFY_SAYS(import(header + "5,1,wave,,1,2,north\n").err, "row 2, column G", "neither yes nor no");
    }

    void aRealJsonLogEndsNilTwoWithOrWithoutItsMetadata() {
        REQUIRE_REAL_FILE(log, "matches/Sample_Game_3_events.json");
        const CliRun alone = import(contentsOf(log.toStdString()), "alone.json");
        VERIFY_SAYS(alone.err, "\"Team A\" plays at home");
        const std::string withoutMetadata = traced();
        VERIFY_OK(saveProject(sampleProject(), m_project));
        RUN_CLI(beside, {"import", m_project, "match", log.toStdString()});
        QVERIFY(beside.err.find("warning") == std::string::npos && traced() == withoutMetadata);
        const std::vector<CsvRecord> found = goals();
        QCOMPARE(found.size(), 2U);
        for (std::size_t index = 0; const double time : {1101.76, 3231.16}) {
            VERIFY_WITHIN(found[index].number("time"), time, 0.001);
            QCOMPARE(found[index++].at("team"), "away");
        }
    }

    void aJsonLogTakesItsHomeSideFromMetadataOrNames() {
        const auto goalAfter = [&](const std::string& text, const std::string& name) {
            const std::vector<CsvRecord> found = import(text, name).exitCode == 0 ? goals() : std::vector<CsvRecord>();
            return found.size() != 1 ? ""
                                     : found[0].at("team") + " " + found[0].at("time") + " " + found[0].at("x") + " " +
                                           found[0].at("z");
        };
        QCOMPARE(goalAfter(metricaJson, "tie_events.json"), "away 9.500 52.50 1.70");
        QCOMPARE(goalAfter(replaced(replaced(metricaJson, "Athletic", "Away"), "Athletic", "Away"), "tie_events.json"),
                 "home 9.500 52.50 1.70");
        m_scratch.write("tie_metadata.xml", R"(<main><Score idLocalTeam="T2" idVisitingTeam="T1"/></main>)");
        QCOMPARE(goalAfter(metricaJson, "tie_events.json"), "home 9.500 52.50 1.70");
        m_scratch.write("tie_metadata.xml", "<main><Sco");
        VERIFY_SAYS(import(metricaJson, "tie_events.json").err, "tie_metadata.xml", "line 1");
    }

    void otherJsonIsRefusedAsSuch() {
        VERIFY_OK(saveProject(sampleProject(), m_project));
        const std::string before = contentsOf(m_project);
        for (const std::string& text :
             {std::string(R"([{"type": {"name": "Pass"}, "time": 1, "event": "goal"}])"),
              std::string(R"({"data": [1, 2]})"), std::string("[]"), "// A remark\n" + metricaJson,
              std::string("{\"time\": 1}\n{\"time\": 2}"), metricaJson.substr(0, 200), std::string(100000, '[')}) {
            const CliRun run = import(text, "other.json");
            QCOMPARE(run.exitCode, 1);
            VERIFY_SAYS(run.err, "other.json: is JSON", "Metrica Sports", "CSV");
            QVERIFY(contentsOf(m_project) == before);
        }
        VERIFY_SAYS(import(replaced(metricaJson, "\"time\": 9,", "\"time\": \"soon\","), "bad.json").err,
                    "bad.json: /data/1/start/time: must be a number");
        VERIFY_SAYS(import(replaced(metricaJson, "Blues", "Rovers"), "bad.json").err, "/data/2/team/name",
                    "third team");
    }

    void aTraceComesBackTheSame() {
        VERIFY_OK(saveProject(sampleProject(), m_project));
        const std::string simulated = traced();
        QVERIFY(simulated.size() > 10000);
        QCOMPARE(import(simulated).exitCode, 0);
        QVERIFY(loadProject(m_project)->scenarios.find(loadProject(m_project)->defaultScenario)->replay);
        QVERIFY(traced() == simulated);
    }

    void aLogAsPeopleSaveItGivesTheSameMatch() {
        QCOMPARE(import(cleanLog).exitCode, 0);
        const std::string clean = traced();
        QCOMPARE(recordsIn(clean).size(), std::size_t{5});
        const std::vector<std::string> variants{
            "\xEF\xBB\xBF"
            "Cup "
            "final\r\n\r\nTime;Period;Event;Team;X;Z\r\n0;1;Kick-off;HOME;0;0\r\n;;;;;\r\n4,5;1;Pass;Home;10,25;-3\r\n"
            "9;1;SHOT;home;40;2\r\n9,5;1;Goal;home;52,5;1\r\n60;1;period end;;0;0\r\n",
            "event\tz\tx\tteam\ttime "
            "(s)\tperiod\ngoal\t1\t52.5\thome\t0:09.5\t1\nperiod-end\t0\t0\t\t1:00\t1\npass\t-3\t10.25\thome\t4.5\t1\n"
            "kick-off\t0\t0\thome\t0\t1\nshot\t2\t40\thome\t9\t1\n"};
        for (const std::string& variant : variants) {
            const CliRun run = import(variant);
            QVERIFY2(run.exitCode == 0, run.err.c_str());
            QCOMPARE(traced(), clean);
        }
    }

    void unknownEventsAreCounted() {
        const CliRun run =
            import(cleanLog + "20,1,substitution,home,0,0\n21,1,substitution,away,0,0\n22,1,streaker,,0,0\n");
        QCOMPARE(run.exitCode, 0);
        VERIFY_SAYS(run.err, "3 unknown events", "substitution", "(2)", "streaker");
        QCOMPARE(recordsIn(traced()).size(), std::size_t{5});
    }

    void aBadTeamOrTimeIsReportedWithItsLineAndChangesNothing() {
        VERIFY_OK(saveProject(sampleProject(), m_project));
        const std::string before = contentsOf(m_project);
        for (const auto& [good, bad, named] : {std::tuple("shot,home", "shot,Rovers", "Rovers"),
                                               {"9,1,shot", "soon,1,shot", "soon"},
                                               {"home,40,2", "home,40,", "both x and z"}}) {
            const CliRun run = import(replaced(cleanLog, good, bad));
            QCOMPARE(run.exitCode, 1);
            VERIFY_SAYS(run.err, "cup final.csv", " 4", named);
            QVERIFY(contentsOf(m_project) == before);
        }
    }

    void extraTimePlaysOn() {
        const CliRun run = import(cleanLog + "61,2,kick-off,away,0,0\n5600,3,kick-off,home,0,0\n7100,4,shot,away,40,0\n"
                                             "7101,4,goal,away,52.5,0\n7300,4,period-end,,0,0\n");
        QVERIFY2(run.exitCode == 0, run.err.c_str());
        QCOMPARE(goals().back().at("period"), "4");
        QCOMPARE(modesAt(7104).second, "goal");
    }

    void inMetricasColumnsAnOwnGoalCountsForTheOtherSide() {
        const CliRun run =
            import(metricaHeader + "Home,SET PIECE,KICK OFF,1,1,0.04,0,0,Player9,,NaN,NaN,NaN,NaN\n"
                                   "Home,PASS,,1,1,0.04,50,2,Player9,Player8,0.5,0.5,0.75,0.25\n"
                                   "Home,SHOT,ON TARGET-SAVED,1,250,10,270,10.8,Player8,,0.85,0.5,0.99,0.5\n"
                                   "Home,SHOT,HEAD-ON TARGET-GOAL,1,500,20,520,20.8,Player8,,0.9,0.5,1.01,0.5\n"
                                   "Away,SET PIECE,KICK OFF,1,1500,60,1500,60,Player19,,NaN,NaN,NaN,NaN\n"
                                   "Home,BALL OUT,WOODWORK-GOAL,1,2000,80,2020,80.8,Player2,,0.05,0.5,-0.01,0.5\n"
                                   "Home,SET PIECE,KICK OFF,1,3000,120,3000,120,Player9,,NaN,NaN,NaN,NaN\n"
                                   "Away,PASS,GOAL KICK,1,3500,140,3550,142,Player25,Player16,0.95,0.5,0.6,0.5\n");
        QVERIFY2(run.exitCode == 0, run.err.c_str());
        const std::vector<CsvRecord> found = goals();
        QCOMPARE(found.size(), std::size_t{2});
        QVERIFY(found[0].at("team") == "home" && std::abs(found[0].number("time") - 20.4) < 1 &&
                found[0].number("x") > 52);
        QVERIFY(found[1].at("team") == "away" && std::abs(found[1].number("time") - 80.4) < 1 &&
                found[1].number("x") < -52);
    }
};

QTEST_GUILESS_MAIN(MatchLogsTest)
#include "MatchLogsTest.moc"
