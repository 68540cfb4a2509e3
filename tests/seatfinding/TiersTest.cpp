#include "core/seatfinding/SeatFinder.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"

#include <QTest>

#include <algorithm>

using namespace grandstand;

namespace {

constexpr Rim roundRim{{0, 0}, 45, 8};

std::vector<Seat> seatsRoundBowl(const Silhouette& section) {
    TestModel ground;
    ground.floor("Pitch", {45, 45}, 0);
    ground.sweep("Bowl", section, roundRim);
    return seatsOf(findSeats(*ground.searchable(), {}).value_or(FoundSeats()).stands);
}

/// The seats that rows 0.8 m apart hold, from one distance behind the front to another.
double capacityBetween(float front, float back) {
    return (back - front) / 0.8 * roundRim.lengthAt((front + back) / 2) / 0.5;
}

double countBetween(const std::vector<Seat>& seats, float low, float high) {
    return static_cast<double>(std::ranges::count_if(
        seats, [&](const Seat& seat) { return seat.position.y > low && seat.position.y < high; }));
}

} // namespace

class TiersTest : public QObject {
    Q_OBJECT

private slots:
    void nobodySitsInsideAHollowTier() {
        const std::vector<Seat> seats =
            seatsRoundBowl({{0, 0}, {0, 1}, {27, 13}, {17, 11}, {17, 12}, {39, 27}, {39, 0}});
        QVERIFY(std::ranges::none_of(seats, [](const Seat& seat) {
            return roundRim.distanceBack(seat.position) > 20 && seat.position.y > 11 && seat.position.y < 13.2F;
        }));
        VERIFY_WITHIN(countBetween(seats, 12, 27) / capacityBetween(17, 39), 1, 0.04);
    }

    void aTierOverASlopingWallIsSeated() {
        TestModel ground;
        ground.sweep("Bowl", {{0, 0}, {0, 1}, {20, 9}, {20, 14}, {13, 14}, {40, 28}}, roundRim);
        ground.sweep("Wall", {{20, 14}, {40, 0}}, roundRim);
        const std::vector<Seat> seats = seatsOf(findSeats(*ground.searchable(), {}).value().stands);
        VERIFY_WITHIN(countBetween(seats, 14, 28) / capacityBetween(13, 40), 1, 0.04);
        VERIFY_WITHIN(countBetween(seats, 0, 14) / capacityBetween(0, 20), 1, 0.04);
    }

    void slopesOfEveryRakeAreSeated_data() {
        QTest::addColumn<float>("degrees");
        QTest::addColumn<bool>("isSeating");
        QTest::newRow("a draining floor") << 2.0F << false;
        QTest::newRow("stalls") << 5.0F << true;
        QTest::newRow("shallow") << 8.4F << true;
        QTest::newRow("steep") << 52.0F << true;
        QTest::newRow("a wall") << 62.0F << false;
    }

    void slopesOfEveryRakeAreSeated() {
        QFETCH(float, degrees);
        QFETCH(bool, isSeating);
        const std::vector<Seat> seats =
            seatsRoundBowl({{0, 0}, {0, 1}, {16, 1 + 16 * std::tan(glm::radians(degrees))}});
        VERIFY_WITHIN(seats.size() / capacityBetween(0, 16), isSeating ? 1 : 0, 0.04);
    }

    void aRipplingSlopeIsSeatedThroughout() {
        Silhouette section{{0, 0}};
        for (int ripple = 0; ripple < 8; ++ripple) {
            const glm::vec2 foot(2.4 * ripple, 1 + 1.5 * ripple);
            section.insert(section.end(), {foot, foot + glm::vec2(1.2F, 0.45F)});
        }
        VERIFY_WITHIN(seatsRoundBowl(section).size() / capacityBetween(0, 18), 1, 0.1);
    }

    void deepStepsHoldSeveralRows() {
        TestModel ground;
        ground.extrude("Stand", stepsFrom({0, 1}, 6, 2.5F, 1), -10, 10);
        const std::vector<Seat> seats = seatsOf(findSeats(*ground.searchable(), {}).value().stands);
        QCOMPARE(seats.size(), 6U * 3 * 40);
        for (const Seat& seat : seats) {
            const float step = std::floor(-seat.position.z / 2.5F);
            VERIFY_WITHIN(seat.position.y, 1 + step, 0.01);
            VERIFY_WITHIN(std::remainder(-seat.position.z - 2.5F * step - 0.4F, 0.8F), 0, 0.02);
            VERIFY_WITHIN(seat.yaw, 0, 0.01);
        }
    }

    void aSmallClosedHallIsSeatedInside() {
        TestModel hall;
        hall.extrude("Hall", {{4, 0}, {4, 0.3F}, {12, 2.3F}, {12, 9}, {0, 5}, {0, 0}, {4, 0}}, -5, 5);
        const std::vector<Seat> seats = seatsOf(findSeats(*hall.searchable(), {}).value().stands);
        QCOMPARE(countBetween(seats, 0, 2.3F), 10.0 * 20);
        QCOMPARE(seats.size(), 10U * 20);
    }

    void nobodySitsInsideABoxThatIsLevelWithTheWalkway() {
        TestModel ground{{{"Stand"}}};
        for (int row = 0; row < 10; ++row) {
            const auto step = static_cast<float>(row);
            ground.objects[0].addBox(
                {{-10, 0.05F + 0.4F * step, -0.8F * (step + 1)}, {10, 0.6F + 0.4F * step, -0.8F * step}});
        }
        ground.objects[0].addBox({{-10, 3.9F, -11}, {10, 4.2F, -8}});
        const std::vector<Seat> seats = seatsOf(findSeats(*ground.searchable(), {}).value().stands);
        QVERIFY(seats.size() >= 9U * 40);
        for (const Seat& seat : seats) {
            VERIFY_WITHIN(seat.position.y, 0.6 + 0.4 * std::floor(-seat.position.z / 0.8), 0.01);
        }
    }

    void openBleachersAreSeatedOnTheirFootPlanks() {
        TestModel ground;
        ground.floor("Ground", {30, 30}, -0.02F);
        TestModel::Object& planks = ground.objects.emplace_back();
        for (int row = 0; row < 5; ++row) {
            const glm::vec3 foot = glm::vec3(0, 0.2F, -0.61F) * static_cast<float>(row) + glm::vec3(0, 0.1F, 0);
            planks.addBox({foot + glm::vec3(-4, 0, -0.36F), foot + glm::vec3(4, 0.04F, 0.1F)});
            planks.addBox({foot + glm::vec3(-4, 0.39F, -0.61F), foot + glm::vec3(4, 0.43F, -0.36F)});
        }
        const std::vector<Seat> seats = seatsOf(findSeats(*ground.searchable(), {}).value().stands);
        QCOMPARE(seats.size(), 5U * 16);
        for (const Seat& seat : seats) {
            VERIFY_WITHIN(seat.position.y, 0.14 + 0.2 * seat.row, 0.01);
            VERIFY_WITHIN(seat.yaw, 0, 0.01);
        }
    }

    void theShortRowsOfAWedgeAreNoStairs() {
        TestModel ground;
        for (int row = 0; row < 12; ++row) {
            const auto step = static_cast<float>(row);
            ground.extrude("Row", stepsFrom({0.8F * step, 1 + 0.4F * step}, 1), -2 - step / 4, 2 + step / 4);
        }
        QCOMPARE(findSeats(*ground.searchable(), {}).value().count(), 12U * (8 + 19) / 2);
    }

    void aBankBehindTheLastStepIsNoTier() {
        TestModel ground;
        ground.extrude("Steps", stepsFrom({0, 1}, 12), -20, 20);
        ground.extrude("Bank", {{9.6F, 5.4F}, {25, 10}, {45, 13}}, -20, 20);
        QCOMPARE(findSeats(*ground.searchable(), {}).value().count(), 12U * 80);
    }

    void standsAtTwoPitchesAreBothSeated() {
        TestModel park;
        park.extrude("Main", stepsFrom({0, 1}, 12), -30, 30);
        park.extrude("Training", stepsFrom({0, 0.4F}, 4), -10, 10).transform(placement({0, 0, -80}, halfTurn));
        QCOMPARE(findSeats(*park.searchable(), {}).value().count(), 12U * 120 + 4 * 40);
    }
};

QTEST_GUILESS_MAIN(TiersTest)
#include "TiersTest.moc"
