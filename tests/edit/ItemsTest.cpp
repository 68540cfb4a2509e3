#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/formats/project/ProjectFile.h"
#include "core/history/UndoHistory.h"
#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/stands/seats/SeatLayout.h"
#include "tests/support/ExpectError.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/SampleProject.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

std::string bytesOf(const Project& project) {
    return encodeProject(project, "/");
}

Project withRows(Project project, int rows) {
    edit<Block>(project, "north").rows = rows;
    return project;
}

int rowsIn(const UndoHistory& history) {
    return findItem<Block>(history.project(), "north")->rows;
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

    Project m_project;

    const Block& block(const Id& id) const { return *findItem<Block>(m_project, id); }
    Id region(const std::string& name) const { return called(m_project.regions, name).id; }
    Result<> set(const Id& id, std::string_view key, const Value& value) {
        return setParameter(m_project, id, *pathTo(m_project, id).back().schema->parameter(key), value);
    }

private slots:
    void manyItemsAreChangedAndRemovedAtOnce() {
        const Project before = m_project;
        const std::vector<Id> blocks{"north", "south"};
        const auto twice = [](const Value& rows) { return 2 * std::get<double>(rows); };
        VERIFY_OK(changeParameter(m_project, blocks, *schemaOf<Block>().parameter("rows"), twice));
        QCOMPARE(std::pair(m_project.stands[0].blocks[0].rows, m_project.stands[0].blocks[1].rows), std::pair(6, 6));
        QCOMPARE(before.stands[0].blocks[1].rows, 3);
        removeItems(m_project, std::vector<Id>{"north", "main", "limb", "nothing"});
        QVERIFY(m_project.stands.empty());
        QCOMPARE(m_project.species[0].branches.size(), 1U);
    }

    void init() { m_project = sampleProject(); }

    void anEditCopiesOnlyWhatItTouches() {
        const Project changed = withRows(m_project, 9);
        QCOMPARE(block("north").rows, 3);
        QCOMPARE(findItem<Block>(changed, "south"), &block("south"));
        QVERIFY(changed.species.isSameAs(m_project.species));
    }

    void historyUndoesRedoesAndDropsWhatWasUndone() {
        UndoHistory history(m_project, "Open");
        history.commit(withRows(m_project, 4), "Four");
        history.commit(withRows(m_project, 5), "Five");
        history.goTo(0);
        QCOMPARE(rowsIn(history), 3);
        history.goTo(99);
        QCOMPARE(rowsIn(history), 5);
        history.goTo(1);
        history.commit(withRows(m_project, 4), "No change");
        QCOMPARE(history.steps().back().label, "Five");
        history.commit(withRows(m_project, 6), "Six");
        QCOMPARE(history.steps().size(), 3U);
        QCOMPARE(history.steps().back().label, "Six");
        m_project = history.project();
        paintSeats(m_project, {{0, -40}, {0, -40}, 2}, region("away"));
        history.commit(m_project, "Paint alone is a change");
        QCOMPARE(history.position(), 3U);
    }

    void aDragIsOneStepOrNone() {
        UndoHistory history(m_project, "Open");
        history.showDraft(withRows(m_project, 4));
        QCOMPARE(rowsIn(history), 4);
        history.goTo(history.position());
        QVERIFY(rowsIn(history) == 3 && !history.isModified());
        history.showDraft(withRows(m_project, 5));
        history.showDraft(withRows(m_project, 6));
        history.commit(history.project(), "Drag");
        QVERIFY(rowsIn(history) == 6 && history.steps().size() == 2);
    }

    void onlyTheSavedStepIsUnmodified() {
        UndoHistory history(m_project, "Open");
        history.commit(withRows(m_project, 4), "Four");
        history.markSaved();
        history.goTo(0);
        QVERIFY(history.isModified());
        history.goTo(1);
        QVERIFY(!history.isModified());
        history.goTo(0);
        history.commit(withRows(m_project, 5), "In the saved step's place");
        QVERIFY(history.isModified());
    }

    void aFullHistoryForgetsItsOldestSteps() {
        UndoHistory history(m_project, "Open");
        for (int step = 1; step <= 510; ++step) {
            history.commit(withRows(m_project, 10 + step % 100), std::to_string(step));
        }
        QCOMPARE(history.position(), 499U);
        history.goTo(0);
        QVERIFY(rowsIn(history) == 21 && history.isModified());
    }

    void anyOperationsLeaveASoundProjectAndEarlierSnapshotsAlone() {
        const std::string before = bytesOf(m_project);
        QVERIFY(rc::check([&](unsigned seed) {
            std::mt19937 random(seed);
            Project project = m_project;
            for (int step = 0; step < 25; ++step) {
                changeAtRandom(project, random);
            }
            for (const Problem& problem : checkProject(project)) {
                RC_ASSERT((problem.severity == Problem::Severity::Error ? problem.message : "").empty());
                RC_ASSERT(problem.message.find("repeats") == std::string::npos);
            }
            RC_ASSERT(errorOf(decodeProject(bytesOf(project), "/")).empty());
        }));
        QVERIFY(bytesOf(m_project) == before);
    }

    void newItemsAreNamedApartAndUsable() {
        const Id first = addItem(m_project, "project", "modes").value();
        const Id second = addItem(m_project, "project", "modes").value();
        QCOMPARE(m_project.modes.find(first)->name, "New mode");
        QCOMPARE(m_project.modes.find(second)->name, "New mode 2");
        const Id branch = addItem(m_project, "sapling", "branches").value();
        QCOMPARE(findItem<Branch>(m_project, branch)->parent, "trunk");
        QCOMPARE(checkProject(m_project).size(), 0U);
        Project bare;
        VERIFY_REFUSED(addItem(bare, "project", "trees"), "needs a species");
        VERIFY_REFUSED(addItem(bare, "project", "addresses"), "add a mode first");
    }

    void newTeamsWearTheirOwnColours() {
        for (int added = 0; added < 4; ++added) {
            const Project before = m_project;
            const Id id = addItem(m_project, "project", "teams").value();
            for (const Team& other : before.teams) {
                QVERIFY(glm::distance(glm::vec3(m_project.teams.find(id)->primary), glm::vec3(other.primary)) > 80);
            }
        }
    }

    void aTreeIsCalledAfterWhatItIs() {
        VERIFY_OK(addItem(m_project, "project", "species"));
        const Id species = addItem(m_project, "project", "species").value();
        edit<Tree>(m_project, "tree").species = species;
        QCOMPARE(titleOf(pathTo(m_project, "tree")), "oak 2 #1");
    }

    void listsStopAtTheirLimits() {
        for (int index = 1; index < 8; ++index) {
            VERIFY_OK(addItem(m_project, "sapling", "leafGroups"));
        }
        VERIFY_REFUSED(addItem(m_project, "sapling", "leafGroups"), "limit is 8");
        VERIFY_REFUSED(duplicateItem(m_project, "leaves"), "limit is 8");
        VERIFY_REFUSED(duplicateItem(m_project, "field"), "only one");
    }

    void theStandsStopAtTwoMillionSeats() {
        // 200 rows of 1,662 seats: six such blocks fit, and a seventh does not.
        VERIFY_OK(set("north", "rows", 200.0));
        VERIFY_OK(set("north", "width", 500.0));
        VERIFY_OK(set("north", "seatWidth", 0.3));
        for (int copy = 0; copy < 5; ++copy) {
            VERIFY_OK(duplicateItem(m_project, "north"));
        }
        const std::string before = bytesOf(m_project);
        VERIFY_REFUSED(duplicateItem(m_project, "north"), "seats, over the limit of 2000000");
        VERIFY_REFUSED(duplicateItem(m_project, "main"), "seats, over the limit of 2000000");
        VERIFY_REFUSED(set("north", "curve", 180.0), "seats, over the limit of 2000000");
        QVERIFY(bytesOf(m_project) == before);
    }

    void aBlockAddedAtAPlaceFacesTheField() {
        const std::vector<std::pair<glm::dvec2, double>> places{
            {{20, -45}, 0}, {{-60, 10}, 90}, {{60, 0}, -90}, {{62.5, 44}, -135}};
        for (const auto& [place, yaw] : places) {
            const Id id = addBlockAt(m_project, {}, place).value();
            QCOMPARE(block(id).yaw, yaw);
            QVERIFY(block(id).position == glm::dvec3(place.x, 1, place.y));
        }
        QCOMPARE(m_project.stands.size(), 5U);
        QCOMPARE(m_project.stands[4].blocks[0].number, 9);
    }

    void aBlocksCopyContinuesItsLineOrCurve() {
        const Id straight = duplicateItem(m_project, "south").value();
        QVERIFY(block(straight).position == glm::dvec3(-5.2, 1, 40));
        QCOMPARE(block(straight).name, "South 2");
        QCOMPARE(block(straight).number, 6);
        // A quarter turn of radius 10 about (0, -30).
        VERIFY_OK(set("north", "curve", 90.0));
        VERIFY_OK(set("north", "width", 5 * std::numbers::pi));
        const Id curved = duplicateItem(m_project, "north").value();
        QVERIFY(block(curved).position == glm::dvec3(10, 1, -30));
        QCOMPARE(block(curved).yaw, -90);
    }

    void copiesReferToTheirOwnParts() {
        const Id species = duplicateItem(m_project, "sapling").value();
        const List<Branch>& branches = m_project.species.find(species)->branches;
        QVERIFY(branches[1].id != "limb" && branches[1].parent == branches[0].id &&
                branches[2].parent == branches[1].id);
        const Id chant = duplicateItem(m_project, Id(called(m_project.modes, "chant").id)).value();
        QVERIFY(m_project.addressOf(chant, Density::Sparse)->weights ==
                (PoseWeights{{"watching", 1}, {"clapping", 3}, {"scarf-overhead", 3}}));
    }

    void removingTakesWhatDependsAndClearsTheRest() {
        const Project before = m_project;
        removeItem(m_project, "limb");
        QCOMPARE(m_project.species[0].branches.size(), 1U);
        removeItem(m_project, "sapling");
        QVERIFY(m_project.trees.empty());
        removeItem(m_project, before.crowd->waveMode);
        QCOMPARE(m_project.crowd->waveMode, "");
        QCOMPARE(m_project.rules.size(), before.rules.size() - 1);
        QCOMPARE(m_project.addresses.size(), before.addresses.size() - 1);
        paintSeats(m_project, {{0, -40}, {0, -40}, 2}, region("away"));
        removeItem(m_project, region("away"));
        QVERIFY(block("north").paint.empty() && block("south").region.empty() && !block("north").region.empty());
    }

    void badValuesAndNamesChangeNothing() {
        const std::string before = bytesOf(m_project);
        VERIFY_REFUSED(set("north", "rows", 0.0), "from 1 to 200");
        VERIFY_REFUSED(set("north", "position", glm::dvec3(0, qQNaN(), 0)), "out of range");
        VERIFY_REFUSED(set("north", "name", std::string("  ")), "cannot be empty");
        VERIFY_REFUSED(set("north", "name", std::string("SOUTH")), "already called");
        QVERIFY(bytesOf(m_project) == before);
        VERIFY_OK(set("north", "name", std::string("NORTH")));
    }

    void aStrokePaintsTheSeatsUnderTheBrush() {
        // Seats lie at x = -1.75 + 0.5 column, and z = -40.4 - 0.8 row.
        paintSeats(m_project, {{-0.75F, -40.4F}, {0.25F, -40.4F}, 0.6F}, region("away"));
        QVERIFY(block("north").paint == (Paint{{0, 1, 5, region("away")}}));
        QVERIFY(block("south").paint.empty());
        paintSeats(m_project, {{-0.25F, -30}, {-0.25F, -50}, 0.1F}, {});
        paintSeats(m_project, {{-1.25F, -40.4F}, {-1.25F, -40.4F}, 0.1F}, region("home"));
        QVERIFY(block("north").paint == (Paint{{0, 2, 1, region("away")}, {0, 4, 2, region("away")}}));
    }

    void aBrushReachesEverySeatOfACurvedBlock() {
        VERIFY_OK(set("north", "curve", 180.0));
        const Seating seating = layOutSeats(block("north"));
        QCOMPARE(seating.seats.size(), 45U);
        for (const Seat& seat : seating.seats) {
            Project painted = m_project;
            paintSeats(painted, {inPlan(seat.position), inPlan(seat.position), 0.1F}, region("away"));
            QVERIFY(findItem<Block>(painted, "north")->paint == (Paint{{seat.row, seat.column, 1, region("away")}}));
        }
    }
};

QTEST_GUILESS_MAIN(ItemsTest)
#include "ItemsTest.moc"
