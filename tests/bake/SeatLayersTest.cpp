#include "core/bake/Baker.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/spatial/RayCaster.h"
#include "core/stands/mesh/StandMesh.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"

using namespace grandstand;

namespace {

/// Its seat in `row` and `column` lies at x = (column - 9.5) / 2 and z = -40 - 0.8 row.
Project groundWith(const std::function<void(Block&)>& change, int rows = 10) {
    Project project = simpleCrowdProject();
    change(addSimpleBlock(project, 20, rows));
    return project;
}

Paint everyRow(int rows, int first, int count, const std::string& value) {
    Paint paint;
    for (int row = 0; row < rows; ++row) {
        paint.push_back({row, first, count, value});
    }
    return paint;
}

/// How far above the seat's tread a ray from over it is stopped, `back` metres behind its spectator.
float surfaceAt(const RayCaster& scene, glm::vec3 seat, float back = 0) {
    const auto hit = scene.cast({seat + glm::vec3(0, 1.5F, -back), -worldUp});
    return hit ? 1.5F - hit->distance : -1e9F;
}

RayCaster solidCasterOf(const Project& project) {
    Model model = buildBlockModel(project.stands[0], project.stands[0].blocks[0], 0, nullptr, {});
    for (ModelPart& part : model.parts) {
        part.opacity = Opacity::Opaque;
    }
    return RayCaster({{"block", {}, share(std::move(model))}});
}

} // namespace

class SeatLayersTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockOnTheGroundHasNoChairsAndItsPeopleAreBakedSittingThere() {
        const Project project = groundWith([](Block& block) {
            block.onGround = true;
            block.structure = Structure::Solid;
        });
        const Shared<Pack> pack = packOf(project);
        const RayCaster scene = solidCasterOf(project);
        for (const TracedSeat& seat : traceSeats(*pack)) {
            VERIFY_WITHIN(seat.height, 0.92, 1e-4);
            VERIFY_WITHIN(surfaceAt(scene, seat.position, -0.2F), 0, 0.01);
        }
        QCOMPARE(pack->crowd.characters.all[0].clips[0].stances.back(), 0.92);
        QVERIFY(packOf(groundWith([](Block&) {}))->crowd.characters.all[0].clips[0].stances.back() > 1.1);
    }

    void aTerraceStandsWhateverItsRegionAndHasBarriersForChairs() {
        const Project project = groundWith([](Block& block) {
            block.terrace = true;
            block.structure = Structure::Solid;
        });
        const Shared<Pack> pack = packOf(project);
        const RayCaster scene = solidCasterOf(project);
        int barred = 0;
        for (const TracedSeat& seat : traceSeats(*pack)) {
            VERIFY_WITHIN(seat.height, project.crowd->standingHeight, 1e-4);
            QCOMPARE(seat.region, "home");
            VERIFY_WITHIN(surfaceAt(scene, seat.position, 0.15F), 0, 0.01);
            barred += surfaceAt(scene, seat.position, -0.34F) > 1 ? 1 : 0;
        }
        // Six seats in ten, in rows 2 and 6, less a stub of one seat.
        QCOMPARE(barred, 2 * 12 - 1);
    }

    void staggerShiftsRowsOrBringsRunsForward() {
        const Shared<Pack> rows = packOf(groundWith([](Block& block) { block.stagger = Stagger::Rows; }, 2));
        QVERIFY((rows->crowd.blocks[0].rows == std::vector{20, 19}));
        VERIFY_WITHIN(traceSeats(*rows)[20].position.x, -4.5, 0.002);
        const Shared<Pack> runs = packOf(groundWith([](Block& block) { block.stagger = Stagger::Billboards; }, 1));
        QCOMPARE(runs->crowd.seats.size(), 20U);
        for (int column = 0; const TracedSeat& seat : traceSeats(*runs)) {
            VERIFY_WITHIN(seat.position.z, column++ / 4 % 2 == 1 ? -39.8 : -40, 0.002);
        }
    }

    void sparsePlacementKeepsEveryChair() {
        const Project project = groundWith([](Block& block) {
            block.spacing = 4;
            block.structure = Structure::Seats;
        });
        QCOMPARE(packOf(project)->crowd.seats.size(), 50U);
        const RayCaster scene = solidCasterOf(project);
        const Seating chairs = layOutSeats(project.stands[0].blocks[0], SeatSet::All);
        QCOMPARE(chairs.seats.size(), 200U);
        for (const Seat& seat : chairs.seats) {
            VERIFY_WITHIN(surfaceAt(scene, seat.position, 0.15F), 0.42, 0.03);
        }
    }

    void anEntranceCutsSeatsAndStepsAndLeadsUnderTheRowsBehind() {
        const Project project = groundWith(
            [](Block& block) {
                block = {block, 0, {0, 1, -39.6}, 0, 10, 0, 14, 0.8, 0.5, 0.5, 0, Structure::Solid};
                block.entrances = 1;
                block.entranceWidth = 2;
            },
            14);
        QCOMPARE(packOf(project)->crowd.seats.size(), 20U * 14 - 4 * 5);
        const RayCaster scene = solidCasterOf(project);
        // Rows 5 to 9 are cut. The well's floor is at the height of row 5, or lower.
        const glm::vec3 inWell(0, 1 + 5 * 0.5 + 1.5, -40 - 9 * 0.8);
        QVERIFY(scene.cast({inWell, -worldUp}).value().distance > 1.499F && !scene.isBlocked({inWell, worldUp}));
        VERIFY_WITHIN(scene.cast({inWell, {1, 0, 0}}).value().distance, 1, 0.001);
        QVERIFY(scene.cast({inWell, {0, 0, -1}}).value().distance > 2);
    }

    void aRemovedSeatLosesItsChairAndReshufflesNobody() {
        const auto build = [](const Paint& removed) {
            Project project = groundWith([&](Block& block) {
                block.removed = removed;
                block.structure = Structure::Seats;
            });
            for (int person = 2; person < 9; ++person) {
                project.people.add({{"person " + std::to_string(person)}, person});
            }
            return project;
        };
        const Project project = build({{1, 3, 2, "yes"}});
        std::vector<SeatRecord> expected = *packOf(build({}))->crowd.seats;
        expected.erase(expected.begin() + 23, expected.begin() + 25);
        const auto person = [](const SeatRecord& seat) { return std::tuple(seat.look, seat.fillOrder, seat.seed); };
        QVERIFY(std::ranges::equal(*packOf(project)->crowd.seats, expected, {}, person, person));
        const RayCaster scene = solidCasterOf(project);
        QVERIFY(surfaceAt(scene, {-3.25F, 0.4F, -40.8F}, 0.15F) < 0 &&
                surfaceAt(scene, {-3.75F, 0.4F, -40.8F}, 0.15F) > 0);
    }

    void listedSeatsGetChairsButNoSteps() {
        const Project project = groundWith([](Block& block) {
            block.structure = Structure::Seats;
            block.listed = {{0, 3, {0, 2, 0}, {1, 2, 0}}, {1, 2, {4, 3, -1}, {4.5, 3, -1}}};
        });
        const Shared<Pack> pack = packOf(project);
        const RayCaster scene = solidCasterOf(project);
        QCOMPARE(pack->crowd.seats.size(), 5U);
        for (const TracedSeat& seat : traceSeats(*pack)) {
            VERIFY_WITHIN(surfaceAt(scene, seat.position, 0.15F), 0.42, 0.03);
            QVERIFY(surfaceAt(scene, seat.position, -0.2F) < -1);
        }
    }

    void paintedOccupancyReplacesTheRegions() {
        const Shared<Pack> pack =
            packOf(groundWith([](Block& block) { block.occupancy = everyRow(200, 0, 10, "30"); }, 200));
        const TracedSeats seats = traceSeats(*pack);
        const auto taken = [&](bool left) {
            return 2 * shareOf(seats, [&](const auto& seat) { return (seat.position.x < 0) == left && seat.occupied; });
        };
        VERIFY_WITHIN(taken(true), 0.3, 0.03);
        QCOMPARE(taken(false), 1.0);
    }

    void paintedShadeTakesItsShareOfTheLight() {
        const Shared<Pack> pack = packOf(groundWith([](Block& block) { block.shade = {{0, 2, 1, "60"}}; }));
        QCOMPARE(pack->crowd.seats[1].shade, 255);
        QCOMPARE(pack->crowd.seats[2].shade, 102);
    }

    void tooManyOccupanciesTakeTheNearestAndAreReported() {
        Project project = simpleCrowdProject();
        for (const char* region : {"home", "away", "third"}) {
            Block& block = addSimpleBlock(project, 100, 1, region);
            block.position.z -= 2.0 * block.number;
            for (int column = 0; column < 100; ++column) {
                block.occupancy.push_back({0, column, 1, std::to_string(column)});
            }
        }
        const Bake bake = Baker().bake(project, {.pictures = false}).value();
        const Pack::Crowd& crowd = bake.pack->crowd;
        QVERIFY(crowd.regions.size() <= maxRegions && bake.problems.at(0).item == "block 2");
        QCOMPARE(crowd.regions[crowd.seats[299].region].name, "third");
        QCOMPARE(crowd.regions[crowd.seats[299].region].occupancy, 1.0);
    }

    void aHiddenBlockIsLeftOutOfThePreviewButExported() {
        Project project = groundWith([](Block& block) {
            block.hidden = true;
            block.structure = Structure::Solid;
        });
        addSimpleBlock(project, 6, 1, "away").position.x = 20;
        Baker baker;
        const Shared<Pack> preview = baker.bake(project, {.pictures = false, .skipHidden = true})->pack;
        QVERIFY(preview->crowd.seats.size() == 6 && preview->crowd.blocks.size() == 1 && preview->scenery.empty());
        const Shared<Pack> exported = baker.bake(project, {.pictures = false})->pack;
        QVERIFY(exported->crowd.seats.size() == 206 && exported->scenery.size() == 1);
        QCOMPARE(preview->crowd.seats[3].wave, exported->crowd.seats[203].wave);
    }
};

QTEST_GUILESS_MAIN(SeatLayersTest)
#include "SeatLayersTest.moc"
