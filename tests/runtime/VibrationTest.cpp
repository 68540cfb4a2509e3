#include "core/runtime/crowd/VibrationHeights.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SimpleCrowd.h"

#include <rapidcheck.h>

#include <numeric>
#include <set>

using namespace grandstand;

namespace {

constexpr double pi = std::numbers::pi;

Vibration jump(Shape shape = Shape::Cosine, double spread = 0, double sync = 0) {
    return {.amplitude = 0.2, .period = 0.5, .center = 1.7, .spread = spread, .sync = sync, .shape = shape};
}

/// One entry of a table of 8, every millisecond.
std::vector<double> trackOf(const Vibration& mode, int slot, double from, double seconds) {
    std::vector<double> track;
    for (int step = 0; step < seconds * 1000; ++step) {
        track.push_back(slotHeight(mode, slot, 8, from + step / 1000.0));
    }
    return track;
}

int peaksIn(const std::vector<double>& track) {
    int peaks = 0;
    for (std::size_t at = 1; at + 1 < track.size(); ++at) {
        peaks += track[at] > track[at - 1] && track[at] >= track[at + 1] ? 1 : 0;
    }
    return peaks;
}

Project crowdOf(int seatsInRow, int rows) {
    Project project = simpleCrowdProject();
    addSimpleBlock(project, seatsInRow, rows);
    return project;
}

double shareIn(const TracedSeats& seats, BuiltInPose pose) {
    return shareOf(seats, [&](const TracedSeat& seat) { return seat.pose == static_cast<int>(pose); });
}

const std::vector<MatchEvent> attackAtTen{eventAt(10, EventKind::Attack, TeamSide::Home)};

} // namespace

class VibrationTest : public QObject {
    Q_OBJECT

private slots:
    void holdsTheWorkedExample() {
        Project project = simpleCrowdProject();
        addSimpleBlock(project, 8).number = 2;
        project.crowd.edit().tableSize = 8;
        project.crowd.edit().stride = 3;
        static_cast<Vibration&>(edit<Mode>(project, "goal")) = jump();
        const TracedSeats seats = traceSeats(*packOf(project), {.time = 0.1, .held = "goal"});

        constexpr std::array places{5, 0, 3, 6, 1, 4, 7, 2};
        constexpr std::array heights{1.7908, 1.7618, 1.5218, 1.8902, 1.6092, 1.6382, 1.8782, 1.5098};
        QCOMPARE(seats.size(), places.size());
        for (std::size_t unit = 0; unit < seats.size(); ++unit) {
            VERIFY_WITHIN(seats[unit].phase, places[unit] / 8.0, 1e-6);
            VERIFY_WITHIN(seats[unit].height, heights[unit], 5e-5);
        }
    }

    void cosineFollowsItsFormulaAtAnySync() {
        QVERIFY(rc::check([] {
            const int size = *rc::gen::inRange(1, 65);
            const int slot = *rc::gen::inRange(0, size);
            const double sync = *rc::gen::inRange(0, 11) / 10.0;
            const double time = *rc::gen::inRange(0, 7'200'000) / 1000.0;
            const double expected = 1.7 + 0.2 * std::cos(2 * pi * (time / 0.5 + (1 - sync) * slot / size));
            RC_ASSERT(std::abs(slotHeight(jump(Shape::Cosine, 0, sync), slot, size, time) - expected) < 1e-9);
        }));
    }

    void aStrideUsesEveryHeightUnlessItSharesAFactor() {
        QVERIFY(rc::check([] {
            const int size = *rc::gen::inRange(1, 65);
            const int stride = *rc::gen::inRange(1, 1001);
            const int block = *rc::gen::inRange(0, 10'000'000);
            std::set<int> used;
            for (int unit = 2'000'000; unit < 2'000'000 + size; ++unit) {
                used.insert(tableSlot(block, unit, stride, size));
            }
            RC_ASSERT(std::ssize(used) == size / std::gcd(stride, size));
            RC_ASSERT(*used.begin() >= 0 && *used.rbegin() < size);
        }));
    }

    void bounceIsRoundAtTheTopAndSharpOnLanding() {
        const auto at = [](double cycles) { return slotHeight(jump(Shape::Bounce), 0, 8, cycles * 0.5); };
        VERIFY_WITHIN(at(0), 1.9, 1e-9);
        VERIFY_WITHIN(at(1.0 / 3), 1.7, 1e-9);
        VERIFY_WITHIN(at(0.5), 1.5, 1e-9);
        VERIFY_WITHIN(at(1), 1.9, 1e-9);
        VERIFY_WITHIN(at(0.01), 1.9, 0.001);
        VERIFY_WITHIN(at(0.51), 1.5 + 0.4 * pi * 0.01, 1e-4);
    }

    void noiseFillsItsRangeAndNeverRepeats() {
        const std::vector<double> track = trackOf(jump(Shape::Noise), 3, 0, 60);
        VERIFY_WITHIN(std::ranges::min(track), 1.51, 0.01);
        VERIFY_WITHIN(std::ranges::max(track), 1.89, 0.01);
        for (std::size_t lag = 250; lag <= 30000; lag += 250) {
            double difference = 0;
            for (std::size_t at = 0; at < 30000; at += 100) {
                difference += std::abs(track[at] - track[at + lag]) / 300;
            }
            QVERIFY(difference > 0.05);
        }
    }

    void fullSyncPutsEverybodyInStep() {
        for (const Shape shape : {Shape::Cosine, Shape::Bounce, Shape::Noise}) {
            QVERIFY(trackOf(jump(shape, 0, 1), 0, 5, 1) == trackOf(jump(shape, 0, 1), 5, 5, 1));
        }
    }

    void withoutSyncASlotIsAheadByItsShareOfThePeriod() {
        for (const Shape shape : {Shape::Cosine, Shape::Bounce}) {
            for (int step = 0; step < 100; ++step) {
                const double time = 5 + step / 100.0;
                VERIFY_WITHIN(slotHeight(jump(shape), 5, 8, time), slotHeight(jump(shape), 0, 8, time + 0.5 * 5 / 8),
                              1e-9);
            }
        }
    }

    void withoutSyncTheNoiseOfTwoSlotsIsUnrelated() {
        const std::vector<double> one = trackOf(jump(Shape::Noise), 0, 5, 200);
        const std::vector<double> other = trackOf(jump(Shape::Noise), 5, 5, 200);
        double together = 0;
        double alone = 0;
        for (std::size_t step = 0; step < one.size(); ++step) {
            together += (one[step] - 1.7) * (other[step] - 1.7);
            alone += (one[step] - 1.7) * (one[step] - 1.7);
        }
        // The correlation of 400 unrelated values has a standard deviation of 0.05.
        VERIFY_WITHIN(together / alone, 0, 0.15);
    }

    void spreadGivesEntriesTheirOwnAmplitudeAndPeriod() {
        std::set<long> tops;
        std::set<int> peaks;
        for (int slot = 0; slot < 8; ++slot) {
            const std::vector<double> track = trackOf(jump(Shape::Cosine, 0.5), slot, 0, 50);
            VERIFY_WITHIN(std::ranges::max(track), 1.85, 0.05);
            VERIFY_WITHIN(std::ranges::max(track) + std::ranges::min(track), 2 * 1.7, 1e-4);
            VERIFY_WITHIN(peaksIn(track), 100, 19);
            tops.insert(std::lround(1000 * std::ranges::max(track)));
            peaks.insert(peaksIn(track));
        }
        QVERIFY(tops.size() >= 6 && peaks.size() >= 6);
    }

    /// In single precision, time at minute 120 moves in steps of half a millisecond.
    void minute120IsAsSmoothAsMinute1() {
        Project project = crowdOf(8, 1);
        for (const Shape shape : {Shape::Cosine, Shape::Bounce, Shape::Noise}) {
            static_cast<Vibration&>(edit<Mode>(project, "goal")) = jump(shape);
            const Shared<Pack> pack = packOf(project);
            for (const double start : {60, 7200}) {
                constexpr double step = 1e-4;
                const auto at = [&](int index) {
                    return traceSeats(*pack, {.time = start + index * step, .held = "goal"})[1].height;
                };
                double fastest = 0;
                for (int index = 0; index < 5000; ++index) {
                    fastest = std::max(fastest, std::abs(at(index + 1) - at(index)) / step);
                }
                QVERIFY2(fastest > 0.1 && fastest < 1.01 * 2 * pi * 0.2 / 0.5, qPrintable(QString::number(fastest)));
            }
        }
    }

    void aChangeEasesOverTheBlendOfTheModeEntered() {
        Project project = crowdOf(1, 1);
        edit<Mode>(project, "attack").blend = 2;
        edit<Mode>(project, "watching").blend = 4;
        const Shared<Pack> pack = packOf(project);
        // A quarter of the way, 3x² - 2x³ is 0.15625.
        for (const auto& [time, share] : {std::pair(10.0, 0.0),
                                          {10.5, 0.15625},
                                          {11, 0.5},
                                          {12, 1},
                                          {20, 1},
                                          {21, 0.84375},
                                          {22, 0.5},
                                          {24, 0},
                                          {30, 0}}) {
            VERIFY_WITHIN(traceSeats(*pack, {time, attackAtTen})[0].height, 1.3 + 0.3 * share, 1e-5);
        }
    }

    void eachPersonWaitsTheirOwnDelay() {
        Project project = crowdOf(50, 40);
        project.crowd.edit().personalDelay = 2;
        const Shared<Pack> pack = packOf(project);
        for (const double part : {0.0, 0.25, 0.5, 0.75, 1.01}) {
            const TracedSeats seats = traceSeats(*pack, {10 + 2 * part, attackAtTen});
            VERIFY_WITHIN(shareOf(seats, [](const TracedSeat& seat) { return seat.height > 1.45; }), part, 0.035);
            VERIFY_WITHIN(shareIn(seats, BuiltInPose::Clapping), part, 0.035);
        }
    }

    void blendsThatOverlapNeverJump() {
        Project project = crowdOf(8, 1);
        project.crowd.edit().personalDelay = 0.5;
        for (std::size_t mode = 0; mode < project.modes.size(); ++mode) {
            project.modes.edit(mode).blend = 1;
            project.modes.edit(mode).duration = 1.2;
            project.modes.edit(mode).amplitude = 0;
        }
        const Shared<Pack> pack = packOf(project);
        // Six changes of mode within 1.6 s.
        const std::vector events{eventAt(1, EventKind::Wave), eventAt(1.1, EventKind::Attack, TeamSide::Home),
                                 eventAt(1.2, EventKind::Goal, TeamSide::Home),
                                 eventAt(1.3, EventKind::Goal, TeamSide::Away),
                                 eventAt(1.4, EventKind::Attack, TeamSide::Home)};
        TracedSeats before = traceSeats(*pack, {0, events});
        QCOMPARE(before.size(), 8U);
        for (int step = 1; step < 1000; ++step) {
            const TracedSeats now = traceSeats(*pack, {step * 0.005, events});
            for (std::size_t seat = 0; seat < now.size(); ++seat) {
                VERIFY_WITHIN(now[seat].height, before[seat].height, 0.01);
            }
            before = now;
        }
    }

    void heldPosesFollowTheirWeights() {
        Project project = crowdOf(100, 40);
        edit<Address>(project, "attack poses").weights = {{"watching", 1}, {"praying", 3}, {"head-in-hands", 4}};
        const Shared<Pack> pack = packOf(project);
        const TracedSeats seats = traceSeats(*pack, {11, attackAtTen});
        VERIFY_WITHIN(shareIn(seats, BuiltInPose::Watching), 0.125, 0.025);
        VERIFY_WITHIN(shareIn(seats, BuiltInPose::Praying), 0.375, 0.025);
        VERIFY_WITHIN(shareIn(seats, BuiltInPose::HeadInHands), 0.5, 0.025);
        QCOMPARE(shareIn(seats, BuiltInPose::Clapping), 0.0);
        QVERIFY(
            std::ranges::equal(seats, traceSeats(*pack, {19, attackAtTen}), {}, &Spectator::pose, &Spectator::pose));
    }

    void thereMayBeMorePosesThanTheStandardEight() {
        Project project = crowdOf(100, 40);
        for (int pose = 8; pose < 14; ++pose) {
            project.poses.add({{std::to_string(pose), "pose " + std::to_string(pose)}});
        }
        edit<Address>(project, "attack poses").weights = {{"clapping", 1}, {"8", 1}, {"12", 2}, {"13", 4}};
        const Shared<Pack> pack = packOf(project);
        QCOMPARE(pack->crowd.poses.size(), 14U);
        const TracedSeats seats = traceSeats(*pack, {11, attackAtTen});
        for (int pose = 0; const int eighths : {0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 4}) {
            VERIFY_WITHIN(shareOf(seats, [&](const TracedSeat& seat) { return seat.pose == pose; }), eighths / 8.0,
                          eighths > 0 ? 0.025 : 0);
            ++pose;
        }
    }

    void oneLonePoseShowsInEveryMode() {
        Project project = withFlatArt(crowdOf(20, 1));
        project.poses.ownItems().resize(1);
        for (std::size_t address = 0; address < project.addresses.size(); ++address) {
            project.addresses.edit(address).weights = {{"watching", 1}};
        }
        const Shared<Pack> pack = packOf(project);
        QCOMPARE(pack->crowd.persons[0].clips.size(), 2U);
        const Pack::ClipView& front = pack->crowd.persons[0].clips[0][0];
        for (const Pack::Mode& mode : pack->crowd.modes) {
            const auto showsIt = [&](const TracedSeat& seat) {
                return seat.pose == 0 && seat.sprite >= front.first && seat.sprite < front.first + front.count;
            };
            QCOMPARE(shareOf(traceSeats(*pack, {.time = 3, .held = mode.name}), showsIt), 1.0);
        }
    }

    void cycledPosesAndFramesStepAtTheirRates() {
        Project project = withFlatArt(crowdOf(1, 1));
        Address& attack = edit<Address>(project, "attack poses");
        attack.weights = {{"watching", 1}, {"clapping", 1}, {"praying", 1}};
        attack.playback = Playback::Cycle;
        attack.rate = 2;
        edit<Address>(project, "goal poses").frameRate = 5;
        const Shared<Pack> pack = packOf(project);
        const auto changesIn = [&](const char* mode, auto member) {
            int changes = 0;
            for (int step = 0; step < 600; ++step) {
                const auto at = [&](int index) { return traceSeats(*pack, {.time = index / 100.0, .held = mode})[0]; };
                changes += at(step).*member != at(step + 1).*member ? 1 : 0;
            }
            return changes;
        };
        QCOMPARE(changesIn("attack", &Spectator::pose), 12);
        QCOMPARE(changesIn("goal", &Spectator::sprite), 30);
    }

    void aThinRegionUsesTheSparseAddresses() {
        Project project = crowdOf(10, 1);
        project.addresses.add({{"sparse"}, {}, "watching", Density::Sparse}).setWeight("praying", 1);
        edit<Region>(project, "home").occupancy = 0.51;
        QCOMPARE(shareIn(traceSeats(*packOf(project)), BuiltInPose::Watching), 1.0);
        edit<Region>(project, "home").occupancy = 0.49;
        QCOMPARE(shareIn(traceSeats(*packOf(project)), BuiltInPose::Praying), 1.0);
        QCOMPARE(shareIn(traceSeats(*packOf(project), {.held = "goal"}), BuiltInPose::FistsUp), 1.0);
    }
};

QTEST_GUILESS_MAIN(VibrationTest)
#include "VibrationTest.moc"
