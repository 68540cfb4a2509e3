#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"

using namespace grandstand;

namespace {

/// Grows clockwise seen from above, where -Z is north and +X east.
float bearingOf(const TracedSeat& seat) {
    return std::atan2(seat.position.z, seat.position.x);
}

/// A seat of a lowest front row, with how far round the ground it is and when the crest passes it.
struct Passing {
    std::size_t seat = 0;
    double metres = 0;
    double time = 0;
};

/// Clockwise, and last the first seat again, a lap further on.
std::vector<Passing> frontRowOf(const TracedSeats& seats) {
    std::vector<Passing> row;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].row == 0 && seats[seat].position.y < 5) {
            row.push_back({seat});
        }
    }
    std::ranges::sort(row, {}, [&](const Passing& each) { return bearingOf(seats[each.seat]); });
    row.push_back(row.front());
    for (std::size_t at = 1; at < row.size(); ++at) {
        row[at].metres =
            row[at - 1].metres + glm::distance(seats[row[at].seat].position, seats[row[at - 1].seat].position);
    }
    return row;
}

/// Small blocks that face the centre from these bearings, in degrees.
Project ringOf(std::initializer_list<double> bearings) {
    Project project = simpleCrowdProject();
    project.crowd.edit().waveKind = WaveKind::Ring;
    for (const double bearing : bearings) {
        Block& block = addSimpleBlock(project, 4, 2);
        block.position = 50.0 * glm::dvec3(std::cos(glm::radians(bearing)), 0, std::sin(glm::radians(bearing)));
        block.yaw = std::remainder(-90 - bearing, 360);
    }
    return project;
}

/// Checks that each block moves as one, and is `places[block]` of `count` places behind the first in a ring.
void verifyRing(const Project& project, const std::vector<int>& places, int count) {
    const Shared<Pack> pack = packOf(project);
    for (const double time : {0.0, 1.0, 2.5, 7201.0}) {
        const TracedSeats seats = traceSeats(*pack, {.time = time, .held = "wave"});
        QCOMPARE(seats.at(seats.size() - 1).block + 1, std::ssize(places));
        VERIFY_WITHIN(std::remainder(seats[0].phase * count, 1), 0, 1e-3);
        for (const TracedSeat& seat : seats) {
            const double phase = seats[0].phase - static_cast<double>(places[seat.block]) / count;
            VERIFY_WITHIN(seat.height, 1.55 + 0.25 * std::cos(2 * std::numbers::pi * (time / 8 + phase)), 1e-4);
        }
    }
}

/// The seats of a single row, when the crest is nearest its middle.
TracedSeats crestOf(const Pack& pack) {
    TracedSeats best;
    for (double time = 0; time < 40; time += 0.01) {
        TracedSeats seats = traceSeats(pack, {.time = time, .held = "wave"});
        if (best.empty() || seats[seats.size() / 2].height > best[best.size() / 2].height) {
            best = std::move(seats);
        }
    }
    return best;
}

} // namespace

class WaveTest : public QObject {
    Q_OBJECT

private slots:
    void thePulseKeepsItsSpeedAlongTheFrontRow_data() {
        QTest::addColumn<QString>("ground");
        QTest::addColumn<double>("velocity");
        QTest::newRow("round a bowl") << "national-stadium" << 12.0;
        QTest::newRow("across open corners") << "league-ground" << 12.0;
        QTest::newRow("faster and anticlockwise") << "league-ground" << -20.0;
    }

    void thePulseKeepsItsSpeedAlongTheFrontRow() {
        QFETCH(QString, ground);
        QFETCH(double, velocity);
        Project project = findTemplate(ground.toStdString())->build();
        if (velocity < 0) {
            project.crowd.edit().waveClockwise = false;
            project.crowd.edit().waveSpeed = -velocity;
        }
        const Shared<Pack> pack = packOf(project);
        std::vector<Passing> row = frontRowOf(traceSeats(*pack));
        const double lap = row.back().metres / std::abs(velocity);

        // The crest passes a seat at the circular mean of the times, weighted by its height.
        constexpr int samples = 120;
        std::vector<glm::vec3> means(row.size(), glm::vec3(0));
        double mostUp = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const TracedSeats seats = traceSeats(*pack, {.time = 100 + lap * sample / samples, .held = "wave"});
            for (std::size_t at = 0; at < row.size(); ++at) {
                means[at] += facing(fullTurn * static_cast<float>(sample) / samples) * seats[row[at].seat].height;
            }
            mostUp = std::max(mostUp, shareOf(seats, [](const TracedSeat& seat) { return seat.height > 1.35; }));
        }
        for (std::size_t at = 1; at < row.size(); ++at) {
            row[at].time = row[at - 1].time + lap * wrapAngle(yawOf(means[at]) - yawOf(means[at - 1])) / fullTurn;
        }
        std::vector<double> velocities;
        for (std::size_t at = 10; at < row.size(); ++at) {
            velocities.push_back((row[at].metres - row[at - 10].metres) / (row[at].time - row[at - 10].time));
        }
        const auto [least, most] = std::ranges::minmax(velocities);
        qInfo("%.2f to %.2f m/s over any ten seats, with at most %.1f%% up", least, most, 100 * mostUp);
        VERIFY_WITHIN(least, velocity, 0.05 * std::abs(velocity));
        VERIFY_WITHIN(most, velocity, 0.05 * std::abs(velocity));
        QVERIFY(mostUp > 0.02 && mostUp < 0.1);
    }

    void theCrestIsAsHighAndWideAsSet() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 201);
        for (const double width : {6, 12}) {
            project.crowd.edit().waveWidth = width;
            const TracedSeats seats = crestOf(*packOf(project));
            VERIFY_WITHIN(seats[100].height, 1.8, 1e-3);
            VERIFY_WITHIN(seats[60].height, 1.3, 1e-6);
            VERIFY_WITHIN(0.5 * 201 * shareOf(seats, [](const auto& seat) { return seat.height > 1.55; }), width, 0.5);
            QCOMPARE(seats[100].pose, static_cast<int>(BuiltInPose::ArmsSpread));
            QCOMPARE(seats[60].pose, static_cast<int>(BuiltInPose::Watching));
        }
    }

    void bothTiersRiseTogether() {
        const Shared<Pack> pack = packOf(findTemplate("national-stadium")->build());
        TracedSeats seats = traceSeats(*pack, {.held = "wave"});
        std::erase_if(seats, [](const auto& seat) { return seat.position.z > 0 || std::abs(seat.position.x) > 45; });
        QVERIFY(std::ranges::any_of(seats, [](const TracedSeat& seat) { return seat.position.y > 30; }));
        for (const TracedSeat& seat : seats) {
            const double metres = wrapAngle(fullTurn * (seats[0].phase - seat.phase)) / fullTurn * pack->crowd.waveLap;
            VERIFY_WITHIN(metres, seat.position.x - seats[0].position.x, 0.05);
        }
    }

    void aBenchThatMovesAsOneDoesSoInAPulse() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 200);
        project.crowd.edit().benchSize = 5;
        project.crowd.edit().benchMovesAsOne = true;
        const TracedSeats seats = crestOf(*packOf(project));
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            QCOMPARE(seats[seat].height, seats[seat / 5 * 5].height);
        }
        QVERIFY(seats[100].height > seats[105].height && seats[105].height > seats[110].height);
    }

    void aRingFollowsPositionAndNotTheOrderOfCreation() {
        Project project = ringOf({10, 200, 80, 300, 110});
        verifyRing(project, {0, 3, 1, 4, 2}, 5);
        project.crowd.edit().waveClockwise = false;
        verifyRing(project, {0, 2, 4, 1, 3}, 5);
    }

    void aWaveGroupMovesAsOne() {
        Project project = ringOf({170, 190, 270, 0, 60, 90});
        for (const auto& [block, group] : {std::pair("block 0", 7), {"block 1", 7}, {"block 4", 2}, {"block 5", 2}}) {
            edit<Block>(project, block).waveGroup = group;
        }
        verifyRing(project, {0, 0, 1, 2, 3, 3}, 4);
    }
};

QTEST_GUILESS_MAIN(WaveTest)
#include "WaveTest.moc"
