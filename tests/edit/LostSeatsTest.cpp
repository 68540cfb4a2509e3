#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/SeatingReport.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"
#include "tests/support/TownCopy.h"

#include <thread>

using namespace grandstand;

namespace {

/// Four stands with every kind of paint in stripes, and names and settings of the artist's own.
struct PaintedGround {
    PaintedGround() {
        project.models.add({{"model", "ground"}});
        reload(fourStands());
        for (int stripe = 0; stripe < 3; ++stripe) {
            const auto takes = [=](const Block&, const Seat& seat) {
                return (seat.row + seat.column / 3) % 3 == stripe;
            };
            paintSeats(project, {.takes = takes}, regionLayer, project.regions[stripe].id);
            paintSeats(project, {.takes = takes}, shadeLayer, std::to_string(10 + stripe));
            paintSeats(project, {.takes = takes}, displayLayer, "#00000" + std::to_string(stripe));
        }
        for (std::size_t index = 0; index < project.stands.size(); ++index) {
            Stand& stand = project.stands.edit(index);
            stand.name = "Sponsor " + std::to_string(index);
            stand.seatColor = rgb(0x123400 + index);
            stand.blocks.edit(1).name = "Directors";
            stand.blocks.edit(1).brightness = 2;
            paintOver(stand.blocks.edit(1).removed, {11, 3, 2, marked});
        }
    }

    /// By way of a saved file, as if the project were closed in between.
    SeatingReport reload(const TestModel& ground) {
        project = decodeProject(saved(), "/").value();
        return seatModel(project, "model", findSeats(*ground.searchable(), project.models[0]).value()).value();
    }

    std::string saved() const { return encodeProject(project, "/"); }

    Project project = findTemplate("empty")->build();
};

TestModel withoutNorth(TestModel ground = fourStands()) {
    std::erase_if(ground.objects, [](const TestModel::Object& object) { return object.name == "North"; });
    return ground;
}

TestModel withNorthOf(int rows) {
    TestModel ground = withoutNorth();
    ground.extrude("North", stepsFrom({0, 1}, rows), -45, 45).transform(placement({0, 0, -40}, 0));
    return ground;
}

} // namespace

class LostSeatsTest : public QObject {
    Q_OBJECT

private slots:
    void whatReturnsIsAsItWas() {
        // The north stand has rows of 180 seats, and two are removed from the last.
        for (const auto& [ground, lost] : {std::pair(withoutNorth(), 12U * 180 - 2), {withNorthOf(7), 5U * 180 - 2}}) {
            PaintedGround painted;
            const std::string before = painted.saved();
            const SeatingReport going = painted.reload(ground);
            QCOMPARE(going.changes->lost, lost);
            VERIFY_SAYS(going.notes.at(0), "Lost in Sponsor 0");
            VERIFY_SAYS(checkProject(painted.project).at(0).message, "has lost", "\"Sponsor 0\"");
            const std::string meanwhile = painted.saved();
            QCOMPARE(painted.reload(ground).changes->lost, 0U);
            QCOMPARE(painted.saved(), meanwhile);

            const SeatingReport coming = painted.reload(fourStands());
            QCOMPARE(coming.changes->returned, lost);
            QCOMPARE(capacityOf(coming.added.at(0)), lost);
            QCOMPARE(painted.saved(), before);
        }
    }

    void seatsLostInTwoStepsReturnInOne() {
        PaintedGround painted;
        const std::string before = painted.saved();
        painted.reload(withNorthOf(7));
        painted.reload(withoutNorth());
        painted.reload(fourStands());
        QCOMPARE(painted.saved(), before);
    }

    void workOnWhatWasLeftOutlastsTheReturn() {
        PaintedGround painted;
        painted.reload(withNorthOf(7));
        Project& project = painted.project;
        project.stands.edit(0).name = "Renamed";
        paintSeats(project, {.takes = [](const Block&, const Seat&) { return true; }}, shadeLayer, "90");
        removeItem(project, Id(project.regions[2].id));
        painted.reload(fourStands());
        QCOMPARE(project.stands[0].name, "Renamed");
        QVERIFY(checkProject(project).empty());
        const Block& block = project.stands[0].blocks[0];
        QCOMPARE(valueAt(block, shadeLayer, 6, 0), "90");
        QCOMPARE(valueAt(block, shadeLayer, 7, 0), "11");
        QCOMPARE(valueAt(block, regionLayer, 8, 0), "");
    }

    void lostSeatsFollowTheirModel() {
        PaintedGround painted;
        const Paint paint = painted.project.stands[0].blocks[0].paint;
        painted.reload(withoutNorth());
        VERIFY_OK(
            setParameter(painted.project, "model", *schemaOf<PlacedModel>().parameter("offset"), glm::dvec3(7, 0, 9)));
        TestModel moved = fourStands();
        moved.transform(placement({0, 5, 0}, 0));
        painted.reload(withoutNorth(moved));
        painted.reload(moved);
        QCOMPARE(painted.project.stands[0].name, "Sponsor 0");
        QVERIFY(painted.project.stands[0].blocks[0].paint == paint && painted.project.models[0].lostStands.empty());
    }

    void paintFollowsAWholeStandHoweverFarItMoves() {
        for (const glm::vec3 move : {glm::vec3(0, 0, -4), {0, 0, -8}, {6, 0, 0}, {3, 5, -30}}) {
            PaintedGround painted;
            const Paint paint = painted.project.stands[0].blocks[0].paint;
            const SeatChanges changes = *painted.reload(fourStands(move)).changes;
            QCOMPARE(changes.added + changes.lost, 0U);
            QVERIFY(painted.project.stands[0].name == "Sponsor 0" &&
                    painted.project.stands[0].blocks[0].paint == paint);
        }
    }

    void lostSeatsCannotBeCopied() {
        PaintedGround painted;
        painted.reload(withoutNorth());
        const LostStand lost = painted.project.models[0].lostStands[0];
        VERIFY_REFUSED(duplicateItem(painted.project, lost.id), "Lost seats");
        VERIFY_REFUSED(duplicateItem(painted.project, lost.blocks[0].id), "Lost seats");
    }

    void discardedSeatsReturnBare() {
        PaintedGround painted;
        painted.reload(withoutNorth());
        checkProject(painted.project).at(0).fix(painted.project);
        QVERIFY(checkProject(painted.project).empty());
        QCOMPARE(painted.reload(fourStands()).changes->returned, 0U);
        QVERIFY(painted.project.stands[3].name == "North" && painted.project.stands[3].blocks[0].paint.empty());
    }

    void aStandThatWasTakenOffItsModelKeepsItsIds() {
        PaintedGround painted;
        painted.reload(withNorthOf(7));
        painted.project.stands.edit(0).model.clear();
        painted.reload(fourStands());
        VERIFY_OK(decodeProject(painted.saved(), "/"));
        QCOMPARE(painted.project.stands.size(), 5U);
    }

    void aCopyOfAFoundBlockOutlivesAReload() {
        PaintedGround painted;
        const Id copy = duplicateItem(painted.project, Id(painted.project.stands[0].blocks[1].id)).value();
        edit<Block>(painted.project, copy).position.y += 10;
        const std::size_t seats = capacityOf(painted.project);
        QCOMPARE(painted.reload(fourStands()).changes->lost, 0U);
        QVERIFY(painted.project.stands[0].blocks.find(copy) != nullptr && capacityOf(painted.project) == seats);
    }

    void widerSeatsLeaveNothingBehind() {
        PaintedGround painted;
        painted.project.models.edit(0).seatWidth = 0.6;
        QVERIFY(painted.reload(fourStands()).changes->lost > 1000);
        QVERIFY(painted.project.models[0].lostStands.empty());
    }

    void paintFollowsARescaledModel() {
        PaintedGround painted;
        paintSeats(painted.project, {.takes = [](const Block&, const Seat& seat) { return seat.position.x > 20; }},
                   occupancyLayer, "50");
        painted.project.models.edit(0).scale = 1.25;
        painted.reload(fourStands());
        QCOMPARE(painted.project.stands[0].name, "Sponsor 0");
        std::size_t seats = 0;
        for (const Stand& stand : painted.project.stands) {
            for (const Block& block : stand.blocks) {
                for (const Seat& seat : layOutSeats(block).seats) {
                    ++seats;
                    if (std::abs(seat.position.x - 25) > 0.5F) {
                        QCOMPARE(valueAt(block, occupancyLayer, seat.row, seat.column),
                                 seat.position.x > 25 ? "50" : "");
                    }
                }
            }
        }
        QVERIFY(seats >= 7200);
    }

    void theCommandWaitsForAFileThatIsBeingWritten() {
        const TownCopy town;
        const std::string model = town.read("art/stand.obj");
        town.write("art/stand.obj", model.substr(0, model.find("f 29/")));
        const std::jthread exporter([&] {
            std::this_thread::sleep_for(std::chrono::seconds(1));
            town.write("art/stand.obj", model);
        });
        RUN_CLI(reload, {"reload", town.project()});
        VERIFY_SAYS(reload.err, "78 seats", "0 added, 0 moved and 0 lost");
    }

    void theCommandKeepsLostSeatsUntilToldToDiscardThem() {
        const TownCopy town;
        const std::string model = town.read("art/stand.obj");
        const std::string shorter = town.write("art/shorter.obj", model.substr(0, model.find("f 33/")));
        const nlohmann::json shade = town.json()["stands"][0]["blocks"][0]["shade"];
        RUN_CLI(going, {"reload", town.project(), "--file", shorter});
        RUN_CLI(coming, {"reload", town.project(), "--file", town.path("art/stand.obj")});
        QCOMPARE(town.json()["stands"][0]["blocks"][0].value("shade", nlohmann::json()).dump(), shade.dump());
        VERIFY_SAYS(going.err, "Lost in North (16)");
        VERIFY_SAYS(coming.err, "Added in North (16)", "They had been lost");
        RUN_CLI(discarding, {"reload", town.project(), "--file", shorter, "--discard-lost"});
        QVERIFY(town.json()["models"][0].contains("lostStands"));
        RUN_CLI(again, {"reload", town.project(), "--discard-lost"});
        QVERIFY(!town.json()["models"][0].contains("lostStands"));
    }
};

QTEST_GUILESS_MAIN(LostSeatsTest)
#include "LostSeatsTest.moc"
