#include "core/bake/crowd/CrowdTableBaker.h"
#include "core/edit/crowd/PoseOrder.h"
#include "core/edit/items/ChangeList.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/match/ScriptedEvents.h"
#include "core/edit/tables/TableImport.h"
#include "core/formats/project/ProjectComparison.h"
#include "core/formats/project/ProjectFile.h"
#include "core/match/Simulation.h"
#include "core/project/checks/PeopleChecks.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/templates/StarterProject.h"
#include "tests/support/ExpectError.h"

#include <algorithm>

using namespace grandstand;

namespace {

constexpr auto firstCustom = static_cast<EventKind>(18);

Result<> setName(Project& project, const Id& id, const std::string& name) {
    return setParameter(project, id, *pathTo(project, id).back().schema->parameter("name"), name);
}

Result<Project> fileWith(const std::string& members) {
    return parseProject(R"({"format": "grandstand-project", "version": 1, )" + members + "}", "/", "");
}

/// The pose of each row of a person's first picture, or a dash.
std::string rowsShown(const Project& project, int person = 0) {
    const Picture& sheet = project.people[person].pictures[0];
    std::string ids;
    for (int row = 0; row < sheet.rows; ++row) {
        const int pose = sheet.poseOfRow(row, project.poses);
        ids += (pose < 0 ? "-" : project.poses[pose].id) + " ";
    }
    return ids;
}

template <class Record>
bool sameBytes(const std::vector<Record>& first, const std::vector<Record>& second) {
    return std::ranges::equal(std::as_bytes(std::span(first)), std::as_bytes(std::span(second)));
}

} // namespace

/// On the starter project with the pose "Flag (big)" in its resting mode, and the event "Flare" with one rule.
class PosesAndEventsTest : public QObject {
    Q_OBJECT

    Project m_project;

private slots:
    void init() {
        m_project = starterProject();
        m_project.poses.add({{"flag", "Flag (big)"}, BuiltInPose::ScarfOverhead});
        m_project.addresses.edit(0).setWeight("flag", 5);
        m_project.customEvents.add({{"flare", "Flare"}});
        m_project.rules.add({{"flare rule"}, {Relation::Any}, EventReference("flare"), m_project.modes[2].id});
        QCOMPARE(checkProject(m_project).size(), 0U);
    }

    void thePackNumbersThemAfterTheStandardOnes() {
        const Pack::Crowd crowd = bakeCrowdTables(m_project);
        QCOMPARE(crowd.poses.back(), "Flag (big)");
        QCOMPARE(crowd.modes[0].poses[0].weights, (std::vector<double>{30, 1, 1, 0, 0, 0, 0, 0, 5}));
        QCOMPARE(crowd.events.size(), 19U);
        QCOMPARE(crowd.events.at(crowd.rules.back().event), "Flare");
        movePose(m_project, "flag", -7);
        QCOMPARE(bakeCrowdTables(m_project).modes[0].poses[0].weights,
                 (std::vector<double>{30, 5, 1, 1, 0, 0, 0, 0, 0}));
    }

    void theyAreSavedAndAChangedWeightIsNoticed() {
        VERIFY_OK(addEvent(m_project, m_project.scenarios[0].id, 5, EventReference("flare"), TeamSide::None,
                           glm::dvec2(3, -40)));
        const auto read = parseProject(encodeProject(m_project, "/"), "/", "");
        VERIFY_OK(read);
        QVERIFY(sameProject(*read, m_project));
        QCOMPARE(read->addresses[0].weightOf("flag"), 5);
        m_project.addresses.edit(0).setWeight("flag", 6);
        QVERIFY(!sameProject(*read, m_project));
        VERIFY_SAYS(listChanges(*read, m_project).at(0), "Flag (big) from 5 to 6");
    }

    void anOlderFileHasTheStandardPosesEvenWhereItsOwnIdsAreTheirNames() {
        auto read = fileWith(R"("modes": [{"id": "watching"}, {"id": "goal"}],
            "addresses": [{"id": "a", "mode": "watching", "watching": 2, "fists-up": 1}],
            "rules": [{"id": "r", "event": "goal", "mode": "watching"}],
            "people": [{"id": "p", "pictures": [{"id": "unsaid"}, {"id": "said", "pose": "watching"}]}])");
        VERIFY_OK(read);
        const Pack::Crowd crowd = bakeCrowdTables(*read);
        QCOMPARE(crowd.poses, (std::vector<std::string>{"watching", "clapping", "praying", "arms-spread", "fists-up",
                                                        "scarf-overhead", "hands-joined", "head-in-hands"}));
        QCOMPARE(crowd.modes[0].poses[0].weights, (std::vector<double>{2, 0, 0, 0, 1, 0, 0, 0}));
        QCOMPARE(read->poses[4].figure, BuiltInPose::FistsUp);
        for (const Picture& picture : read->people[0].pictures) {
            QCOMPARE(read->poses.indexOf(picture.pose), 0);
        }
        QVERIFY(sameProject(parseProject(encodeProject(*read, "/"), "/", "").value(), *read));
        removeItem(*read, "goal");
        QCOMPARE(read->rules.size(), 1U);
    }

    void slipsInAFileAreRefusedByPlace() {
        VERIFY_REFUSED(fileWith(R"("addresses": [{"id": "a", "wathcing": 1}])"), "/addresses/0/wathcing");
        VERIFY_REFUSED(fileWith(R"("addresses": [{"id": "a", "watching": 101}])"), "/addresses/0/watching", "0 to 100");
        VERIFY_REFUSED(fileWith(R"("rules": [{"id": "r", "event": "gaol"}])"), "/rules/0/event", "kick-off");
        VERIFY_REFUSED(fileWith(R"("people": [{"id": "p", "pictures": [{"id": "q", "pose": "clap"}]}])"), "/0/pose",
                       "clapping");
        VERIFY_REFUSED(fileWith(R"("poses": [])"), "/poses", "at least one");
        VERIFY_REFUSED(fileWith(R"("poses": 3)"), "/poses", "must be a list");
        VERIFY_REFUSED(fileWith(R"("poses": [{"id": "rate"}])"), "/poses/0/id");
        VERIFY_REFUSED(fileWith(R"("customEvents": [{"id": "goal"}])"), "/customEvents/0/id");
    }

    void namesMustTellThemApart() {
        const Id second = addItem(m_project, m_project.id, "customEvents").value();
        VERIFY_REFUSED(setName(m_project, second, "FLARE"), "already called");
        VERIFY_REFUSED(setName(m_project, second, "Kick Off"), "standard event");
        VERIFY_OK(setName(m_project, "flare", "Olé"));
        VERIFY_REFUSED(setName(m_project, second, "OLÉ"), "Olé");
        VERIFY_REFUSED(setName(m_project, "flag", "Clapping"), "already called");
        VERIFY_REFUSED(setName(m_project, "flag", "Density"), "column");
    }

    void theListsStopAtThePacksLimits() {
        for (const char* list : {"poses", "customEvents"}) {
            while (addItem(m_project, m_project.id, list)) {
            }
        }
        m_project.rules.edit(0).event = EventReference(m_project.customEvents[237].id);
        const Pack::Crowd crowd = bakeCrowdTables(m_project);
        QVERIFY(crowd.poses.size() == 256 && crowd.events.size() == 256);
        QCOMPARE(crowd.rules[0].event, 255);
    }

    void deletingOneTakesWhatUsedItAndSaysSo() {
        VERIFY_OK(addEvent(m_project, m_project.scenarios[0].id, 5, EventReference("flare"), TeamSide::None));
        removeItems(m_project, std::array<Id, 2>{"flag", "flare"});
        QVERIFY(sameProject(m_project, starterProject()));

        const Project before = m_project;
        removeItem(m_project, "praying");
        VERIFY_SAYS(effectsOfRemovedPoses(before, m_project).at(0), "from 5 cells");
    }

    void aSheetsRowsKeepTheirPosesThroughEveryEdit() {
        m_project.people.edit(0).pictures.add({{"sheet"}});
        const auto set = [&](std::string_view key, const Value& value) {
            return setParameter(m_project, "sheet", *schemaOf<Picture>().parameter(key), value);
        };
        VERIFY_OK(set("rows", 3.0));
        VERIFY_OK(set("rowsArePoses", true));
        const Project original = m_project;
        movePose(m_project, "clapping", 4);
        VERIFY_OK(duplicateItem(m_project, "watching"));
        VERIFY_OK(duplicateItem(m_project, m_project.people[0].id));
        QCOMPARE(rowsShown(m_project), "watching clapping praying ");
        QCOMPARE(rowsShown(m_project, 1), "watching clapping praying ");

        removeItem(m_project, "watching");
        QCOMPARE(rowsShown(m_project), "- clapping praying ");
        const auto read = parseProject(encodeProject(m_project, "/"), "/", "");
        VERIFY_OK(read);
        QVERIFY(sameProject(*read, m_project));
        QCOMPARE(rowsShown(*read), "- clapping praying ");
        // Undo goes back to an earlier copy.
        QCOMPARE(rowsShown(original), "watching clapping praying ");

        VERIFY_OK(set("rows", 4.0));
        QCOMPARE(rowsShown(m_project), "- clapping praying hands-joined ");
        VERIFY_OK(set("pose", Id("scarf-overhead")));
        QCOMPARE(rowsShown(m_project), "scarf-overhead clapping hands-joined head-in-hands ");
        removeItems(m_project, std::array<Id, 4>{"scarf-overhead", "clapping", "hands-joined", "head-in-hands"});
        QVERIFY(m_project.people[0].pictures.empty());
    }

    void aNinthPoseLeavesAnOlderSheetAsItIsUntilAsked() {
        auto read = fileWith(R"("people": [{"id": "p", "pictures": [
            {"id": "q", "pose": "hands-joined", "rows": 10, "rowsArePoses": true}]}])");
        VERIFY_OK(read);
        const std::string eight = "hands-joined head-in-hands watching clapping praying arms-spread fists-up "
                                  "scarf-overhead ";
        QCOMPARE(rowsShown(*read), eight + "- - ");
        const Id ninth = addItem(*read, read->id, "poses").value();
        QCOMPARE(rowsShown(parseProject(encodeProject(*read, "/"), "/", "").value()), eight + "- - ");
        Problems problems;
        checkPoseRows(*read, problems);
        VERIFY_SAYS(problems.at(0).message, "10 rows", "8 poses");
        problems.at(0).fix(*read);
        QCOMPARE(rowsShown(*read), eight + ninth + " - ");
        VERIFY_REFUSED(fileWith(R"("people": [{"id": "p", "pictures": [{"id": "q", "rowPoses": [1]}]}])"), "/rowPoses");
    }

    void theLastPoseStays() {
        std::vector<Id> ids;
        std::ranges::transform(m_project.poses.items(), std::back_inserter(ids), &Item::id);
        VERIFY_REFUSED(checkRemovable(m_project, ids), "at least one pose");
        VERIFY_REFUSED(applyTable(m_project, poseTable, "pose,figure\n", TableMerge::Replace), "at least one pose");
        ids.pop_back();
        VERIFY_OK(checkRemovable(m_project, ids));
        removeItems(m_project, ids);
        QCOMPARE(bakeCrowdTables(m_project).modes[1].poses[0].weights, std::vector<double>{1});
    }

    void tablesUseTheirNames() {
        VERIFY_OK(setName(m_project, "clapping", "=1+1"));
        for (const Table& table : allTables) {
            const auto again = applyTable(m_project, table, tableAsCsv(m_project, table), TableMerge::Replace);
            VERIFY_OK(again);
            QVERIFY(sameProject(*again, m_project));
        }
        VERIFY_SAYS(tableAsCsv(m_project, addressTable), ",watching,'=1+1,", ",Flag (big)\n");
        const auto weighted = applyTable(m_project, addressTable, "mode;FLAG (BIG)\nwatching;2,5\n");
        QCOMPARE(weighted.value().addresses[0].weightOf("flag"), 2.5);
        VERIFY_REFUSED(applyTable(m_project, addressTable, "mode,drum\ngoal,1\n"), "column B", "new pose");
        const auto ruled = applyTable(m_project, ruleTable, "event,relation,mode\nFLARE,for,chant\n");
        QVERIFY(ruled.value().rules[m_project.rules.size()].event == EventReference("flare"));
        VERIFY_REFUSED(applyTable(m_project, ruleTable, "event,mode\nflair,chant\n"), "row 2", "beat or Flare");
        VERIFY_REFUSED(applyTable(m_project, customEventTable, "custom event\nGoal\n"), "standard event");
    }

    void customEventsAndPlacesLeaveThePlayAsItIs_data() {
        QTest::addColumn<int>("sport");
        QTest::addColumn<bool>("replay");
        QTest::newRow("football") << static_cast<int>(Sport::Football) << false;
        QTest::newRow("basketball") << static_cast<int>(Sport::Basketball) << false;
        QTest::newRow("log") << static_cast<int>(Sport::Football) << true;
    }

    void customEventsAndPlacesLeaveThePlayAsItIs() {
        QFETCH(int, sport);
        QFETCH(bool, replay);
        const Field field = withSport({}, static_cast<Sport>(sport));
        Scenario scenario = m_project.scenarios[0];
        scenario.replay = replay;
        const MatchRecording plain = playScenario(scenario, field);
        QVERIFY(std::ranges::none_of(plain.events, &MatchEvent::placed));
        for (const double time : {0, 19, 50}) {
            scenario.events.add({.time = time, .event = EventReference("flare"), .team = TeamSide::Away});
        }
        std::vector<MatchEvent> events = *playScenario(scenario, field, m_project.customEvents).events;
        QVERIFY(std::ranges::is_sorted(events, {}, &MatchEvent::time));
        QCOMPARE(std::erase_if(events, [](const MatchEvent& event) { return event.kind == firstCustom; }), 3U);
        QVERIFY(sameBytes(events, *plain.events));

        // The goal, the wave and the first flare.
        for (const int index : {0, 1, 2}) {
            ScriptedEvent& event = scenario.events.edit(index);
            event.hasPlace = true;
            event.place = {event.time, -40};
        }
        const MatchRecording placed = playScenario(scenario, field, m_project.customEvents);
        QVERIFY(sameBytes(*placed.ball, *plain.ball) && sameBytes(*placed.players, *plain.players));
        QCOMPARE(std::ranges::count_if(placed.events, &MatchEvent::placed), 3);
        for (const MatchEvent& event : placed.events) {
            QVERIFY(event.placed == 0 || event.place == glm::vec2(event.time, -40));
        }
    }
};

QTEST_GUILESS_MAIN(PosesAndEventsTest)
#include "PosesAndEventsTest.moc"
