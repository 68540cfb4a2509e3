#include "core/seatfinding/SeatFinder.h"
#include "core/seatfinding/field/PlayingArea.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"

#include <QTest>

#include <glm/matrix.hpp>

#include <set>

using namespace grandstand;

namespace {

std::vector<Seat> seatsOn(const TestModel& ground, const PlacedModel& placed = {}) {
    return seatsOf(findSeats(*ground.searchable(), placed).value_or(FoundSeats()).stands);
}

template <class Holds>
double shareWhere(const std::vector<Seat>& seats, Holds holds) {
    return static_cast<double>(std::ranges::count_if(seats, holds)) / static_cast<double>(seats.size());
}

/// Whether `back` and `height` are on one of the treads of `stepsFrom(front, rows)`, clear of its edges.
bool isOnSteps(float back, float height, glm::vec2 front, int rows) {
    const float row = std::floor((back - front.x) / 0.8F);
    return row >= 0 && row < static_cast<float>(rows) && std::abs(height - front.y - 0.4F * row) < 0.01F &&
           std::abs(back - front.x - 0.8F * (row + 0.5F)) < 0.2F;
}

double seatsRound(const Rim& rim, float front, int rows) {
    return rows * static_cast<double>(rim.lengthAt(front + 0.4F * static_cast<float>(rows))) / 0.5;
}

/// Two tiers of steps with a walkway between them, a hidden floor, a stepped underside and a flat roof.
TestModel steppedBowl(const Rim& rim) {
    TestModel ground;
    ground.floor("Pitch", {130, 110}, 0);
    Silhouette lower = stepsFrom({0, 1}, 14);
    lower.insert(lower.end(), {{11.2F, 6.6F}, {24, 6.6F}});
    ground.sweep("Lower", lower, rim);
    ground.sweep("Upper", stepsFrom({9, 13}, 10), rim);
    ground.sweep("Underside", stepsFrom({9, 10.5F}, 10), rim);
    ground.sweep("Fascia", {{9, 10}, {9, 13}}, rim);
    ground.sweep("Roof", {{2, 22}, {18, 22}}, rim);
    return ground;
}

TestModel oneStand() {
    TestModel ground;
    ground.extrude("Stand", stepsFrom({0, 1}, 10), -10, 10);
    return ground;
}

} // namespace

class SeatFinderTest : public QObject {
    Q_OBJECT

private slots:
    void aCurvedBowlIsSeatedOnItsTreadsAlone() {
        const Rim rim;
        const auto found = findSeats(*steppedBowl(rim).searchable(), {});
        VERIFY_OK(found);
        const std::vector<Seat> seats = seatsOf(found->stands);
        VERIFY_WITHIN(seats.size() / (seatsRound(rim, 0, 14) + seatsRound(rim, 9, 10)), 1, 0.01);
        QCOMPARE(shareWhere(seats,
                            [&](const Seat& seat) {
                                const float back = rim.distanceBack(seat.position);
                                return (isOnSteps(back, seat.position.y, {0, 1}, 14) ||
                                        isOnSteps(back, seat.position.y, {9, 13}, 10)) &&
                                       glm::dot(facing(seat.yaw), rim.inwardsAt(seat.position)) > 0.995F;
                            }),
                 1.0);
        QVERIFY(closestPair(seats) > 0.4F);

        std::set<std::string> names;
        for (const Stand& stand : found->stands) {
            names.insert(stand.name);
            for (const Block& block : stand.blocks) {
                QCOMPARE(block.rows, stand.name.ends_with("lower") ? 14 : 10);
                QVERIFY(columnsIn(block, block.rows - 1) >= 20 && columnsIn(block, block.rows - 1) <= 34);
                QVERIFY(!stand.name.starts_with("North") || block.position.z < -20);
                const Seating seating = layOutSeats(block);
                QVERIFY(glm::dot(seating.row(0).back().position - seating.row(0)[0].position,
                                 across(seating.seats[0].yaw)) > 0);
            }
        }
        QCOMPARE(names, (std::set<std::string>{"North lower", "North upper", "East lower", "East upper", "South lower",
                                               "South upper", "West lower", "West upper"}));
    }

    void rampsUnderASlopingRoofOnAnAskewPitch_data() {
        QTest::addColumn<float>("roofFront");
        QTest::addColumn<float>("roofBack");
        QTest::addColumn<int>("segments");
        QTest::newRow("the roof falls to the pitch as steeply as the seats") << 22.0F << 31.0F << 24;
        QTest::newRow("the roof falls gently") << 26.0F << 30.0F << 6;
        QTest::newRow("the roof rises to the pitch") << 33.0F << 27.0F << 60;
    }

    void rampsUnderASlopingRoofOnAnAskewPitch() {
        QFETCH(float, roofFront);
        QFETCH(float, roofBack);
        QFETCH(int, segments);
        const Rim rim{.segments = segments};
        TestModel ground;
        ground.floor("Pitch", {130, 110}, 0);
        ground.sweep("Lower", {{0, 0}, {0, 1}, {16, 9}, {22, 9}}, rim);
        ground.sweep("Upper", {{13, 12.5F}, {13, 13}, {25, 20.8F}, {25, 20.3F}, {13, 12.5F}}, rim);
        ground.sweep("Roof", {{8, roofFront}, {26, roofBack}, {26, roofBack + 0.3F}, {8, roofFront + 0.3F}}, rim);
        const glm::mat4 askew = placement({300, 7, -120}, glm::radians(31.0F));
        ground.transform(askew);
        const std::vector<Seat> seats = seatsOn(ground);
        VERIFY_WITHIN(seats.size() / (seatsRound(rim, 0, 20) + seatsRound(rim, 13, 15)), 1, 0.03);
        // The facets of a corner lie inside its circle.
        const float sag = 54 * (1 - std::cos(halfTurn / 4 / static_cast<float>(segments)));
        QCOMPARE(shareWhere(seats,
                            [&](const Seat& seat) {
                                const glm::vec3 place = glm::inverse(askew) * glm::vec4(seat.position, 1);
                                const float back = rim.distanceBack(place);
                                const float ramp = place.y < 10 ? 1 + 0.5F * back : 13 + 0.65F * (back - 13);
                                return std::abs(place.y - ramp) < 0.03F + sag &&
                                       glm::dot(facing(seat.yaw - glm::radians(31.0F)), rim.inwardsAt(place)) > 0.98F;
                            }),
                 1.0);
        QVERIFY(closestPair(seats) > 0.4F);

        const PlacedModel square = centred(*ground.searchable(), {});
        const glm::mat4 whole = transformOf(square) * askew;
        VERIFY_WITHIN(glm::length(glm::vec3(whole[3])), 0, 0.1);
        VERIFY_WITHIN(std::abs(whole[0].x), 1, 1e-4);
    }

    void aSteepTierMayOverhangMostOfAnother() {
        TestModel ground;
        ground.extrude("Lower", {{0, 1}, {20, 9}}, -20, 20);
        ground.extrude("Upper", {{10, 12}, {24.4F, 21}}, -20, 20);
        QCOMPARE(seatsOn(ground).size(), 80U * (25 + 18));
    }

    void blocksStayNarrowUnderAScallopedBack() {
        TestModel ground;
        for (int row = 0; row < 30; ++row) {
            const auto step = static_cast<float>(row);
            ground.extrude("Row", stepsFrom({0.8F * step, 1 + 0.4F * step}, 1), 2 * step - 60, 60 - 2 * step);
        }
        const auto found = findSeats(*ground.searchable(), {});
        QCOMPARE(found.value().count(), 30U * (240 + 8) / 2);
        for (const Block& block : found->stands.at(0).blocks) {
            QVERIFY(columnsIn(block, 0) < 50);
        }
    }

    void squareCornersMeetWithoutOverlap() {
        for (const Silhouette& section : {stepsFrom({0, 1}, 12), Silhouette{{0, 1}, {9.6F, 5.8F}}}) {
            // With one segment a corner and no sides, a bowl is a square.
            TestModel ground;
            Silhouette stretched = section;
            std::ranges::for_each(stretched, [](glm::vec2& point) { point.x *= std::numbers::sqrt2_v<float>; });
            ground.sweep("Bowl", stretched, {{0, 0}, 50, 1});
            const std::vector<Seat> seats = seatsOn(ground);
            VERIFY_WITHIN(seats.size() / (12 * 4 * (50 * std::numbers::sqrt2 + 9.6) / 0.5), 1, 0.025);
            QVERIFY(closestPair(seats) > 0.35F);
        }
    }

    void degenerateDoubledAndMirroredFacesChangeNothing() {
        TestModel ground = oneStand();
        for (const Triangle& face : std::vector(ground.objects[0].triangles)) {
            ground.objects[0].triangles.insert(
                ground.objects[0].triangles.end(),
                {face, {face[2], face[1], face[0]}, {face[0], face[0], face[1]}, {face[0], face[0], face[0]}});
        }
        ground.transform(glm::mat4(glm::mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1)));
        const std::vector<Seat> seats = seatsOn(ground);
        QCOMPARE(seats.size(), 10U * 40);
        for (std::size_t index = 0; const Seat& plain : seatsOn(oneStand())) {
            VERIFY_WITHIN(glm::distance(plain.position, seats[index++].position), 0, 0.01);
        }
    }

    void stepsOfAnyBuildAreTreads_data() {
        QTest::addColumn<int>("build");
        for (int build = 0; const char* name : {"piled slabs", "pillars", "open planks", "benches", "deep benches"}) {
            QTest::newRow(name) << build++;
        }
    }

    void stepsOfAnyBuildAreTreads() {
        QFETCH(int, build);
        std::vector<TestModel> stands(5, TestModel{{{"Stand"}}});
        stands[3] = stands[4] = oneStand();
        for (int row = 0; row < 10; ++row) {
            const float top = 1 + 0.4F * static_cast<float>(row);
            const float nose = -0.8F * static_cast<float>(row);
            stands[0].objects[0].addBox({{-10, top - 0.4F, -8}, {10, top, nose}});
            stands[1].objects[0].addBox({{-10, 0, nose - 0.8F}, {10, top, nose}});
            stands[2].objects[0].addBox({{-10, top - 0.05F, nose - 0.7F}, {10, top, nose - 0.1F}});
            stands[3].objects[0].addBox({{-10, top + 0.38F, nose - 0.75F}, {10, top + 0.44F, nose - 0.4F}});
            stands[4].objects[0].addBox({{-10, top + 0.4F, nose - 0.75F}, {10, top + 0.46F, nose - 0.22F}});
        }
        const std::vector<Seat> seats = seatsOn(stands[build]);
        QCOMPARE(seats.size(), 10U * 40);
        QCOMPARE(shareWhere(seats,
                            [](const Seat& seat) { return isOnSteps(-seat.position.z, seat.position.y, {0, 1}, 10); }),
                 1.0);
    }

    void stairsAndLowBeamsAreLeftClear() {
        TestModel ground;
        ground.extrude("Stand", stepsFrom({0, 1}, 10, 1.1F), -10.6F, 10.6F);
        ground.extrude("Stairs", stepsFrom({0, 1.001F}, 19, 0.55F, 0.2F), -0.6F, 0.6F);
        ground.objects.emplace_back().addBox({{-11, 6.1F, -11}, {11, 6.3F, -10}});
        const auto found = findSeats(*ground.searchable(), {});
        const std::vector<Seat> seats = seatsOf(found.value().stands);
        QCOMPARE(seats.size(), 9U * 40);
        QCOMPARE(
            shareWhere(seats,
                       [](const Seat& seat) { return std::abs(seat.position.x) > 0.8F && seat.position.y < 4.3F; }),
            1.0);
        QCOMPARE(found->stands.at(0).blocks.size(), 2U);
    }

    void onlyChosenPartsAreSearched() {
        const std::vector<Seat> seats = seatsOn(fourStands(), {.parts = "north; East"});
        QCOMPARE(seats.size(), 12U * (180 + 120));
        QCOMPARE(shareWhere(seats, [](const Seat& seat) { return seat.position.z < -40 || seat.position.x > 60; }),
                 1.0);
        VERIFY_REFUSED(findSeats(*fourStands().searchable(), {.parts = "Nrth"}), "\"Nrth\"", "North");
    }

    void addedAislesRunStraightUpTheRake() {
        const auto found =
            findSeats(*fourStands().searchable(), {.parts = "North", .addAisles = true, .seatsBetweenAisles = 20});
        const List<Block>& blocks = found.value().stands.at(0).blocks;
        // Eight blocks of 20 and their aisles would fall short of 90 m.
        QCOMPARE(blocks.size(), 9U);
        for (std::size_t index = 1; index < blocks.size(); ++index) {
            const Seating left = layOutSeats(blocks[index - 1]);
            const Seating right = layOutSeats(blocks[index]);
            for (int row = 0; row < 12; ++row) {
                QVERIFY(right.row(row).size() <= 20);
                VERIFY_WITHIN(left.row(row).back().position.x, -45 + 10.0 * index - 0.6 - 0.25, 0.04);
                VERIFY_WITHIN(right.row(row).front().position.x, -45 + 10.0 * index + 0.6 + 0.25, 0.04);
            }
        }
    }

    void aModelWithoutSeatsSuggestsWhatWouldGiveSome() {
        TestModel ground = fourStands();
        ground.transform(placement({}, 0, 100));
        VERIFY_REFUSED(findSeats(*ground.searchable(), {}), "15000 x 11000 m", "at scale 0.01.");
        ground.transform(glm::mat4(glm::mat3(1, 0, 0, 0, 0, 1, 0, -1, 0)));
        VERIFY_REFUSED(findSeats(*ground.searchable(), {}), "at scale 0.01 and up axis z");
        TestModel bare;
        bare.floor("Yard", {50, 50}, 0);
        VERIFY_REFUSED(findSeats(*bare.searchable(), {}), "no seatable surface", "three or more steps");
    }

    void progressRisesAndCanCancel() {
        const Shared<SearchableModel> searchable = fourStands().searchable();
        std::vector<double> shares;
        VERIFY_OK(findSeats(*searchable, {}, [&](double share) { return shares.emplace_back(share) <= 1; }));
        QVERIFY(shares.size() > 100 && std::ranges::is_sorted(shares) && shares.back() == 1);
        std::size_t calls = 0;
        VERIFY_REFUSED(findSeats(*searchable, {}, [&](double) { return ++calls < 20; }), "cancelled");
        QVERIFY(calls < 40);
    }

    void stairsSunkBetweenRowsGetNoSeats() {
        const auto seatsBetween = [](float sunkBy, float gap) {
            TestModel ground;
            ground.extrude("Left", stepsFrom({0, 1}, 10), -14, -2 - gap);
            ground.extrude("Middle", stepsFrom({0, 1 - sunkBy}, 10), -2, 2);
            ground.extrude("Right", stepsFrom({0, 1}, 10), 2 + gap, 14);
            return std::ranges::count_if(seatsOn(ground),
                                         [](const Seat& seat) { return std::abs(seat.position.x) < 1.9F; });
        };
        QCOMPARE(seatsBetween(0.2F, 0), 0);
        QCOMPARE(seatsBetween(0, 1), 10 * 8);
    }
};

QTEST_GUILESS_MAIN(SeatFinderTest)
#include "SeatFinderTest.moc"
