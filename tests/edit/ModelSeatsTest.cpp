#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/Clipboard.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/models/FoundSeatsUpdate.h"
#include "core/edit/models/SeatListImport.h"
#include "core/edit/models/SeatingReport.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/SeatListReader.h"
#include "core/project/ItemPath.h"
#include "core/seatfinding/SeatFinder.h"
#include "core/templates/Templates.h"
#include "tests/support/CombinedSteps.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

struct Seated {
    explicit Seated(const TestModel& ground) {
        model = project.models.add({{"model", "ground"}}).id;
        reload(ground);
    }

    SeatingReport reload(const TestModel& ground) {
        return seatModel(project, model, findSeats(*ground.searchable(), *project.models.find(model)).value()).value();
    }

    template <class Visit>
    void forEachSeat(Visit visit) const {
        for (const Stand& stand : project.stands) {
            for (const Block& block : stand.blocks) {
                for (const Seat& seat : layOutSeats(block, SeatSet::All).seats) {
                    visit(block, seat);
                }
            }
        }
    }

    Project project = findTemplate("empty")->build();
    Id model;
};

/// Patches 10 m wide and one row high, in one of three.
int patchAt(glm::vec3 place) {
    return static_cast<int>(std::floor(place.x / 10) + std::floor(place.z / 40) + std::round((place.y - 1) / 0.4F) +
                            99) %
           3;
}

} // namespace

class ModelSeatsTest : public QObject {
    Q_OBJECT

private slots:
    void paintSurvivesAMovedStandAndANewAisle_data() {
        QTest::addColumn<QList<float>>("move");
        QTest::newRow("back") << QList<float>{0, 0, -0.4F};
        QTest::newRow("along the rows") << QList<float>{0.4F, 0, 0};
        QTest::newRow("up one riser") << QList<float>{0, 0.4F, 0};
        QTest::newRow("further, every way") << QList<float>{-1.7F, 0.4F, -0.8F};
    }

    void paintSurvivesAMovedStandAndANewAisle() {
        QFETCH(QList<float>, move);
        const glm::vec3 shift(move[0], move[1], move[2]);
        Seated ground(fourStands());
        Project& project = ground.project;
        const auto valueOf = [&](const Layer& layer, int patch) {
            const std::array<std::string, 4> values{project.regions[patch].id, std::to_string(30 * patch),
                                                    "#00000" + std::to_string(patch), patch == 1 ? marked : ""};
            return values[static_cast<std::size_t>(layer.kind)];
        };
        for (const Layer* layer : allLayers) {
            for (int patch = 0; patch < 3; ++patch) {
                paintSeats(project,
                           {.takes = [&](const Block&, const Seat& seat) { return patchAt(seat.position) == patch; }},
                           *layer, valueOf(*layer, patch));
            }
        }
        const Id south = project.stands[2].blocks[1].id;
        edit<Block>(project, south).name = "Directors";
        project.stands.edit(0).seatColor = rgb(0x123456);

        // Those that are removed do not count.
        std::array<std::size_t, 2> inNorthAndElsewhere{};
        ground.forEachSeat([&](const Block&, const Seat& seat) {
            inNorthAndElsewhere[seat.position.z < -39 ? 0 : 1] += patchAt(seat.position) == 1 ? 0 : 1;
        });
        const SeatChanges changes = ground.reload(fourStands(shift, true)).changes.value();
        QCOMPARE(changes.unchanged, inNorthAndElsewhere[1]);
        QCOMPARE(changes.moved + changes.lost, inNorthAndElsewhere[0]);
        // The rows of 90 m become 54.4 and 34.4 m, and so have 4 seats fewer.
        QVERIFY(changes.lost > 0 && changes.lost <= std::size_t{12} * 4 + changes.added);
        QVERIFY(changes.added <= 12);
        for (const Layer* layer : allLayers) {
            double seats = 0;
            double kept = 0;
            ground.forEachSeat([&](const Block& block, const Seat& seat) {
                const glm::vec3 was = seat.position - (seat.position.z < -39 ? shift : glm::vec3(0));
                kept += valueAt(block, *layer, seat.row, seat.column) == valueOf(*layer, patchAt(was)) ? 1 : 0;
                ++seats;
            });
            qInfo("%s: %.0f of %.0f", layer->key.data(), kept, seats);
            QVERIFY(kept / seats >= 0.99);
        }
        QCOMPARE(findItem<Block>(project, south)->name, "Directors");
        QVERIFY(project.stands.size() == 4 && project.stands[0].seatColor == rgb(0x123456));
    }

    void reloadingTheSameModelChangesNothing() {
        Seated ground(fourStands());
        Project& project = ground.project;
        paintSeats(project, {{0, -45}, {30, -42}, 3}, project.regions[1].id);
        paintOver(project.stands.edit(1).blocks.edit(0).removed, {3, 5, 1, marked});
        project.stands.edit(2).blocks.edit(0).region = project.regions[0].id;
        project.stands.edit(3).blocks.add({{"drawn", "Drawn by hand"}, 999});
        const std::string before = encodeProject(project, "/");
        QCOMPARE(ground.reload(fourStands()).summary(),
                 "7199 seats in 20 blocks of 4 stands; 0 added, 0 moved and 0 lost");
        QCOMPARE(encodeProject(project, "/"), before);
        QCOMPARE(encodeProject(decodeProject(before, "/").value(), "/"), before);
    }

    void aWidenedStandKeepsItsPaintInPlaceAndSpreadsIt() {
        const auto standOf = [](float halfWidth) {
            TestModel stand;
            stand.extrude("North", stepsFrom({0, 1}, 8), -halfWidth, halfWidth).transform(placement({0, 0, -40}, 0));
            return stand;
        };
        Seated ground(standOf(10));
        paintSeats(ground.project, {.takes = [](const Block&, const Seat& seat) { return seat.position.x > 3; }},
                   shadeLayer, "50");
        QCOMPARE(ground.reload(standOf(12)).changes->moved, 0U);
        QCOMPARE(capacityOf(ground.project), 8U * 48);
        ground.forEachSeat([](const Block& block, const Seat& seat) {
            QCOMPARE(valueAt(block, shadeLayer, seat.row, seat.column), seat.position.x > 3 ? "50" : "");
        });
    }

    void foundSeatsMoveAndTurnWithTheirModel() {
        Seated ground(fourStands());
        const std::vector<Seat> before = seatsOf(ground.project);
        const Schema& schema = schemaOf<PlacedModel>();
        VERIFY_OK(setParameter(ground.project, ground.model, *schema.parameter("offset"), glm::dvec3(5, 2, -7)));
        VERIFY_OK(setParameter(ground.project, ground.model, *schema.parameter("yaw"), 90.0));
        const std::vector<Seat> after = seatsOf(ground.project);
        QCOMPARE(before.size(), 7200U);
        QCOMPARE(after.size(), before.size());
        for (std::size_t seat = 0; seat < before.size(); ++seat) {
            const glm::vec3 was = before[seat].position;
            VERIFY_WITHIN(glm::distance(after[seat].position, {was.z + 5, was.y + 2, -was.x - 7}), 0, 0.005);
        }
    }

    void aCopyOfAFoundStandOutlivesAReload() {
        TestModel half;
        half.extrude("North", stepsFrom({0, 1}, 8), -10, 10).transform(placement({0, 0, -40}, 0));
        Seated ground(half);
        const std::array found{ground.project.stands[0].id};
        VERIFY_OK(addMirrored(ground.project, found, Mirror::Z));
        ground.reload(half);
        QCOMPARE(capacityOf(ground.project), 2U * 8 * 40);

        const auto copied = decodeProject(encodeProject(clipboardProjectOf(ground.project, found), "/"), "/");
        VERIFY_OK(copied);
        Project other = findTemplate("empty")->build();
        VERIFY_OK(pasteClipboardProject(other, *copied));
        QVERIFY(other.stands[0].model.empty());
    }

    void aFoundStandThatIsCutAndPastedIsNotFoundTwice() {
        Seated ground(fourStands());
        const std::array north{ground.project.stands[0].id};
        const Project copied = clipboardProjectOf(ground.project, north);
        removeItem(ground.project, north[0]);
        VERIFY_OK(pasteClipboardProject(ground.project, copied));
        ground.reload(fourStands());
        QCOMPARE(capacityOf(ground.project), 12U * 600);
    }

    void standsComeAndGoAndFollowTheirModel() {
        TestModel three = fourStands();
        three.objects.pop_back();
        Seated ground(fourStands());
        paintSeats(ground.project, {.takes = [](const Block&, const Seat& seat) { return seat.position.x > 10; }},
                   shadeLayer, "50");
        QCOMPARE(ground.reload(three).changes->lost, 12U * 120);
        QCOMPARE(ground.project.stands.size(), 3U);
        QCOMPARE(ground.reload(fourStands()).changes->added, 12U * 120);

        ground.project.models.edit(0).offset = {25, -6, 0};
        QCOMPARE(ground.reload(fourStands()).changes->moved, 12U * 600);
        ground.forEachSeat([](const Block& block, const Seat& seat) {
            QCOMPARE(valueAt(block, shadeLayer, seat.row, seat.column), seat.position.x > 35 ? "50" : "");
        });
    }

    void aFirstGroundGetsAFieldAndCamerasThatSuitIt() {
        // The front row is 42 by 24 m from the centre, and the broadcast camera is inside the south stand.
        const Rim rim{{38, 20}, 4};
        TestModel ground;
        ground.floor("Pitch", {42, 24}, 0);
        ground.sweep("Steps", stepsFrom({0, 1}, 50, 0.8F, 0.55F), rim);
        ground.transform(placement({0, 6, 0}, 0));
        const TempFolder scratch;
        const std::string file = scratch.write("bowl.obj", ground.obj());
        Project project = findTemplate("empty")->build();
        VERIFY_OK(addModel(project, file));
        const Field field = *project.field;
        QVERIFY(field.level > 6.015 && field.level < 6.05 && field.pitch && field.grounds);
        QVERIFY(field.length > 74 && field.length < 82 && field.width > 40 && field.width < 46);
        const glm::vec3 eye = project.cameras[0].eye;
        QVERIFY(eye.z > 15 && eye.y > 7 + 0.55 * rim.distanceBack(eye) / 0.8 + 3);
        QVERIFY(project.models[0].offset == glm::dvec3(0));

        VERIFY_OK(addModel(project, file, {.offset = {0, 9, 0}}));
        QCOMPARE(project.field->level, field.level);
    }

    void seatListsAreReadAsPeopleSaveThem() {
        for (const char* text :
             {"x,y,z,yaw,region\n1.25,2,-3.5,90,home\n", "1.25,2,-3.5,90,home",
              "Seats;;\n\nRegion;Yaw (°);Z;Y;X;Note\r\nhome;90;-3,5;2;1,250;a\r\n;;;;;\r\n",
              "Position X (cm)\tpos_y (cm)\tz_mm\tyaw [rad]\tregion\n125\t200\t-3500\t1.570796\thome\n",
              "x,y,z,yaw,region\n\"1,25\",2 m,\"−3,5\",90°, home \n# the end\n"}) {
            const auto list = parseSeatList(text);
            VERIFY_OK(list);
            QCOMPARE(list->entries.size(), 1U);
            VERIFY_WITHIN(glm::distance(list->entries[0].position, {1.25F, 2, -3.5F}), 0, 1e-5);
            VERIFY_WITHIN(list->entries[0].yaw.value(), halfTurn / 2, 1e-5);
            QCOMPARE(list->entries[0].region, "home");
        }
        VERIFY_REFUSED(parseSeatList("x,y,z\n1,2,3\n1,two,3\n"), "row 3, column B (y)", "\"two\"");
        VERIFY_REFUSED(parseSeatList("x,y,z\n1,5,2,0,3,5\n"), "row 2, column D", "semicolons");
        VERIFY_REFUSED(parseSeatList("x,y,z\n1,,3\n"), "row 2, column B (y): is empty");
        VERIFY_REFUSED(parseSeatList("x,y,z\n1,nan,3\n"), "not a number");
        VERIFY_REFUSED(parseSeatList("x,y,z\n1,2,3\n#N/A,2,3\n"), "row 3, column A (x)");
        VERIFY_REFUSED(parseSeatList("x,y,z\n7200,2,3\n"), "out of range", "x (cm)");
        VERIFY_REFUSED(parseSeatList("x,y,z,X\n1,2,3,4\n"), "appears twice");
        VERIFY_REFUSED(parseSeatList("x (furlongs),y,z\n1,2,3\n"), "its unit must be");
        VERIFY_REFUSED(parseSeatList("seat,east,north,up\n1,2,3,4\n"), "no header row");
        VERIFY_REFUSED(parseSeatList("x,y,z\n"), "lists no seats");
    }

    void listedSeatsKeepTheirPlaceYawAndRegion() {
        // Flat and shuffled, with an aisle, and all facing one point rather than square to their rows.
        std::string csv = "x,y,z,yaw,region\n";
        const auto yawAt = [](glm::vec3 place) { return glm::degrees(yawOf(glm::vec3(30, 0, 0) - place)); };
        for (int step = 0; step < 200; ++step) {
            const int index = step * 37 % 200;
            const int row = index / 40;
            const glm::vec3 place(0.5 * (index % 40) + (index % 40 < 20 ? 0 : 1.2), 0, -40 - 0.8 * row);
            csv += QString("%1,0,%2,%3,%4\n")
                       .arg(place.x)
                       .arg(place.z)
                       .arg(yawAt(place))
                       .arg(place.x < 5 ? "HOME" : "Press box")
                       .toStdString();
        }
        const TempFolder scratch;
        Project project = findTemplate("empty")->build();
        const auto report = importSeatFile(project, scratch.write("seats.csv", csv + "0,0,-40,0,home\n"));
        QCOMPARE(report.value().summary(), "200 seats in 2 blocks of 1 stand");
        QCOMPARE(report->notes, (std::vector<std::string>{"Added the region \"Press box\".",
                                                          "Left out 1 seat within 0.1 m of another."}));
        for (const Block& block : project.stands[0].blocks) {
            for (const Seat& seat : layOutSeats(block).seats) {
                VERIFY_WITHIN(seat.position.z, -40 - 0.8 * seat.row, 0.005);
                VERIFY_WITHIN(seat.position.x, (block.name == "North 1" ? 0 : 11.2) + 0.5 * seat.column, 0.005);
                VERIFY_WITHIN(glm::degrees(seat.yaw), yawAt(seat.position), 0.5);
                QCOMPARE(project.regions.find(valueAt(block, regionLayer, seat.row, seat.column))->name,
                         seat.position.x < 4.9F ? "home" : "Press box");
            }
        }
    }

    void aDeletedBlockStaysDeletedUntilItsEntryGoes() {
        Seated ground(fourStands());
        Project& project = ground.project;
        const Block gone = project.stands[0].blocks[1];
        const std::size_t left = 7200 - capacityOf(gone) - capacityOf(project.stands[1]);
        removeItem(project, gone.id);
        removeItem(project, Id(project.stands[1].id));
        QVERIFY(setParameter(project, ground.model, *schemaOf<PlacedModel>().parameter("yaw"), 90.0));
        project = decodeProject(encodeProject(project, "/"), "/").value();
        VERIFY_SAYS(ground.reload(fourStands({0, 0, -0.4F})).notes.at(0), "that you deleted");
        QCOMPARE(capacityOf(project), left);
        QCOMPARE(project.stands.size(), 3U);

        removeItem(project, Id(project.models[0].deletedBlocks[0].id));
        QCOMPARE(ground.reload(fourStands()).changes->added, capacityOf(gone));
        while (!project.stands.empty()) {
            removeItem(project, Id(project.stands[0].id));
        }
        QCOMPARE(ground.reload(fourStands()).seats, 7200U);
    }

    void aBlockKeepsItsChairsUntilTheSettingChanges() {
        Seated ground(fourStands());
        ground.project.stands.edit(0).blocks.edit(0).structure = Structure::Seats;
        const auto hasChairs = [&](int block) {
            return ground.project.stands[0].blocks[block].structure == Structure::Seats;
        };
        ground.reload(fourStands());
        QVERIFY(hasChairs(0) && !hasChairs(1));
        for (const bool wanted : {true, false}) {
            ground.project.models.edit(0).addChairs = wanted;
            ground.reload(fourStands());
            QVERIFY(hasChairs(0) == wanted && hasChairs(1) == wanted);
        }
    }
};

QTEST_GUILESS_MAIN(ModelSeatsTest)
#include "ModelSeatsTest.moc"
