#include "core/spatial/RayCaster.h"
#include "core/stands/bowl/BlocksOfTier.h"
#include "core/stands/mesh/StandMesh.h"
#include "core/stands/seats/BlockShape.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

Scene sceneOf(const Bounds& box) {
    Mesh mesh;
    mesh.addBox(box, glm::u8vec4(255));
    return {{"box", {}, share(Model{{{mesh}}})}};
}

/// The shade of the middle seat of each row of the first block, from 0 to 1.
std::vector<double> shadeByRow(const Project& project) {
    const Shared<Pack> pack = packOf(project);
    std::vector<double> shades;
    for (int first = 0; const int length : pack->crowd.blocks[0].rows) {
        const SeatRecord& middle = pack->crowd.seats[first + length / 2];
        shades.push_back(middle.shade / 255.0);
        first += length;
    }
    return shades;
}

Project openStand() {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, 120, 20).structure = Structure::Solid;
    return project;
}

} // namespace

class StandsTest : public QObject {
    Q_OBJECT

private slots:
    void anEntranceTakesItsSeatsFromTheCapacity() {
        Block block;
        block.width = 13.2;
        block.aisle = 1.2;
        block.seatWidth = 0.5;
        block.rows = 15;
        block.entrances = 1;
        block.entranceWidth = 2;
        block.entranceRows = 3;
        QCOMPARE(capacityOf(block), 15U * 24 - 3 * 4);
        block.curve = 25;
        QCOMPARE(capacityOf(block), layOutSeats(block).seats.size());
    }

    void aStraightBlockCentresItsSeatsBetweenHalfAisles() {
        const Seating seating = layOutSeats({.position = {10, 2, 5}, .yaw = 90, .width = 13.2, .rows = 3});
        QCOMPARE(seating.seats.size(), std::size_t{3 * 24});
        QVERIFY(glm::distance(seating.seats.front().position, {9.6, 2, 10.75}) < 1e-5);
        QVERIFY(glm::distance(seating.seats.back().position, {8, 2.8, -0.75}) < 1e-5);
        QCOMPARE(seating.seats.back().yaw, halfTurn / 2);
        QCOMPARE(seating.seats.back().row, 2);
        QCOMPARE(seating.seats.back().column, 23);
    }

    void rowsOnACurveGainSeatsAndFaceItsCentre() {
        // A quarter circle of radius 10 about the origin. Row r is π/2 (10.4 + 0.8 r) m long, less the aisle.
        const Block block{.position = {0, 0, -10}, .width = 5 * std::numbers::pi, .curve = 90, .rows = 3};
        const Seating seating = layOutSeats(block);
        QVERIFY((seating.rowStarts == std::vector<std::size_t>{0, 30, 30 + 32, 30 + 32 + 35}));
        QCOMPARE(capacityOf(block), std::size_t{97});
        for (const Seat& seat : seating.seats) {
            VERIFY_WITHIN(glm::length(inPlan(seat.position)), 10.4 + 0.8 * seat.row, 1e-4);
            VERIFY_WITHIN(seat.yaw, yawOf(-seat.position), 1e-5);
        }
        VERIFY_WITHIN(glm::distance(seating.seats[40].position, seating.seats[41].position), 0.5, 1e-3);
    }

    void aBlockNarrowerThanItsAisleHasNoSeats() {
        Project project = simpleCrowdProject();
        Block& block = addSimpleBlock(project, 1, 3);
        block.aisle = 1.2;
        block.structure = Structure::Solid;
        QCOMPARE(traceSeats(*packOf(project)).size(), std::size_t{0});
    }

    void everySpectatorStandsOnATreadWithRoomToJump() {
        QVERIFY(rc::check([] {
            const Block block{.position = {3, *rc::gen::inRange(0, 20), -40},
                              .yaw = 1.0 * *rc::gen::inRange(-180, 180),
                              .width = 1.0 * *rc::gen::inRange(2, 30),
                              .curve = 1.0 * *rc::gen::inRange(0, 181),
                              .rows = *rc::gen::inRange(1, 20),
                              .rise = *rc::gen::inRange(0, 10) / 10.0,
                              .structure = *rc::gen::element(Structure::Solid, Structure::Tier)};
            const Stand stand{.roof = true, .roofHeight = 2.5};
            const RayCaster caster({{"block", {}, share(buildBlockModel(stand, block, 0, nullptr, {}))}});
            const Seating seating = layOutSeats(block);
            RC_ASSERT(std::ssize(seating.seats) >= block.rows);
            for (const Seat& seat : seating.seats) {
                const auto tread = caster.cast({seat.position + worldUp * 2.4F, -worldUp});
                RC_ASSERT(tread && std::abs(tread->distance - 2.4F) < 1e-3F);
            }
        }));
    }

    void theBlocksOfABowlMeetAllTheWayRound() {
        std::vector<Block> blocks;
        for (const Quarter quarter : {Quarter::North, Quarter::East, Quarter::South, Quarter::West}) {
            std::ranges::copy(layOutQuarter({{60, 41}, 14, 3, {}}, quarter), std::back_inserter(blocks));
        }
        double length = 0;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const BlockShape shape(blocks[index]);
            const BlockShape next(blocks[(index + 1) % blocks.size()]);
            for (const double depth : {0, 12}) {
                QVERIFY(glm::distance(shape.point(0.5, depth), next.point(-0.5, depth)) < 0.005);
            }
            length += blocks[index].width;
        }
        VERIFY_WITHIN(length, 4 * (46 + 27) + 28 * std::numbers::pi, 0.02);
    }

    void raysFindTheNearestPiece() {
        Scene scene = sceneOf({glm::vec3(-1), glm::vec3(1)});
        scene.push_back({"raised", {}, scene[0].model, placement({0, 5, 0}, 0, 2)});
        const RayCaster caster(scene);
        const auto hit = caster.cast({{0, 10, 0}, -worldUp});
        QVERIFY(hit && hit->piece == 1);
        VERIFY_WITHIN(hit->distance, 3, 1e-5);
        QVERIFY(!caster.cast({{3, 10, 0}, -worldUp}) && !RayCaster({}).isBlocked({}));
    }

    void shadeIsTheShareOfSkySeen() {
        const Seating seating = layOutSeats({.position = {0, 0, 0}, .rows = 1});
        const auto under = [&](const Scene& scene) {
            return traceShade(seating, RayCaster(scene), 0.6, nullptr, 0).at(0, 0.5);
        };
        QCOMPARE(under({}), 1.0F);
        VERIFY_WITHIN(under(sceneOf({{-900, 5, -900}, {900, 6, 900}})), 0.4, 1e-6);
        // A wall hides half the sky, and nine tenths counts as all of it.
        VERIFY_WITHIN(under(sceneOf({{-900, 0, -2}, {900, 900, -1}})), 0.4 + 0.6 * 0.5 / 0.9, 0.02);
    }

    void seatsDarkenTowardsTheBackAndUnderARoofOrATier() {
        Project project = openStand();
        const std::vector<double> open = shadeByRow(project);
        QVERIFY(open.front() > 0.97 && open.back() < open.front() - 0.05 && open.back() > 0.7);

        project.stands.edit(0).roof = true;
        project.stands.edit(0).roofDepth = 8;
        const std::vector<double> roofed = shadeByRow(project);
        QVERIFY(roofed.front() > 0.9 && roofed.back() < 0.5);

        project = openStand();
        Block& upper = addSimpleBlock(project, 120, 10);
        upper.position = {0, 11, -48};
        upper.structure = Structure::Tier;
        const std::vector<double> overhung = shadeByRow(project);
        QVERIFY(overhung.front() > 0.8 && overhung.back() < 0.5);

        project.crowd.edit().shadeDepth = 0;
        QCOMPARE(shadeByRow(project).back(), 1.0);
    }

    void theArtistsBrightnessMultipliesTheShade() {
        Project project = openStand();
        const double back = shadeByRow(project).back();
        edit<Block>(project, "block 0").brightness = 0.5;
        VERIFY_WITHIN(shadeByRow(project).back(), back / 2, 0.005);
        edit<Block>(project, "block 0").brightness = 4;
        QCOMPARE(shadeByRow(project).back(), 1.0);
    }
};

QTEST_GUILESS_MAIN(StandsTest)
#include "StandsTest.moc"
