#include "tests/engines/Players.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SimpleCrowd.h"

using namespace grandstand;

namespace {

using PlanPoint = std::array<float, 2>;

const std::array<PlanPoint, 4> sides{{{0, -40}, {40, 0}, {0, 40}, {-40, 0}}};

/// A seat on each of `sides`.
Project fourSeats() {
    Project project = simpleCrowdProject();
    project.crowd.edit().spriteWidth = 48;
    for (double yaw = 0; const auto& [x, z] : sides) {
        Block& block = addSimpleBlock(project, 1, 1, yaw == 0 ? "home" : "away");
        block.position = {x, 0, z};
        block.yaw = std::remainder(yaw, 360);
        yaw -= 90;
    }
    return project;
}

/// A wave is 10 m wide, and takes 20 s to go round.
Player wavingPlayer(const Project& project) {
    Pack pack = *packOf(project, true);
    pack.crowd.waveLap = 240;
    pack.crowd.waveSpeed = 12;
    pack.crowd.waveWidth = 10;
    return playerOf(pack);
}

/// In centimetres.
QList<long> heightsAt(const Player& player, double time) {
    std::array<gs_spectator, 4> spectators{};
    gs_evaluate(player.get(), time);
    gs_get_spectators(player.get(), 0, 4, nullptr, spectators.data());
    QList<long> heights;
    for (const gs_spectator& spectator : spectators) {
        heights += std::lround(100 * spectator.height);
    }
    return heights;
}

} // namespace

class NamedEventsTest : public QObject {
    Q_OBJECT

private slots:
    void anArtistsEventIsPostedByItsName() {
        Project project = fourSeats();
        project.customEvents.add({{"first", "flare"}});
        project.customEvents.add({{"second", "air-horn"}});
        project.rules.add({{"horn rule"}, {Relation::For}, EventReference("second"), "attack"});
        const Player player = playerOf(project);
        const gs_names events = gs_get_contents(player.get())->events;
        QCOMPARE(events.count, 20U);
        QCOMPARE(events.names[GS_GOAL], "goal");
        QCOMPARE(events.names[19], "air-horn");
        QVERIFY(gs_post_named_event(player.get(), 5, "flare", GS_HOME, nullptr));
        QVERIFY(gs_post_named_event(player.get(), 20, "Air-HORN", GS_HOME, nullptr));
        QVERIFY(gs_post_named_event(player.get(), 40, "attack", GS_AWAY, nullptr));
        for (const double resting : {6.0, 19.9, 30.1}) {
            QCOMPARE(heightsAt(player, resting), QList<long>({130, 130, 130, 130}));
        }
        QCOMPARE(heightsAt(player, 21), QList<long>({160, 130, 130, 130}));
        QCOMPARE(heightsAt(player, 41), QList<long>({130, 160, 160, 160}));
    }

    void aBadPostChangesNothing() {
        const Player player = playerOf(fourSeats());
        const auto post = [&](double time, const char* name, int side, const float* place) {
            return refusal(player, gs_post_named_event(player.get(), time, name, static_cast<gs_side>(side), place));
        };
        for (const char* name : {"attac", "attacks", "", static_cast<const char*>(nullptr)}) {
            VERIFY_SAYS(post(1, name, GS_HOME, nullptr), "no event of that name");
        }
        VERIFY_SAYS(post(-1, "attack", GS_HOME, nullptr), "time");
        VERIFY_SAYS(post(1, "attack", 3, nullptr), "side");
        VERIFY_SAYS(post(1, "attack", GS_HOME, PlanPoint{0, NAN}.data()), "place");
        QCOMPARE(heightsAt(player, 2), QList<long>({130, 130, 130, 130}));
    }

    void aPlacedWaveStartsAtTheNearestSeats() {
        Project project = fourSeats();
        for (const double fieldYaw : {0, 90}) {
            project.field.edit().yaw = fieldYaw;
            const Player player = wavingPlayer(project);
            for (std::size_t side = 0; side < sides.size(); ++side) {
                const PlanPoint nearby{0.5F * sides[side][0] + 3, 0.5F * sides[side][1] - 4};
                QVERIFY(gs_post_named_event(player.get(), 7 + 31.0 * side, "wave", GS_NEITHER, nearby.data()));
            }
            for (const int side : {2, 0, 3, 1}) {
                QList<long> expected(4, 130);
                expected[side] = 180;
                const double start = 7 + 31 * side;
                QCOMPARE(heightsAt(player, start + 0.001), expected);
                // 5 m on, the seat is half way down the crest.
                expected[side] = 155;
                QCOMPARE(heightsAt(player, start + 5.0 / 12), expected);
            }
        }
    }

    void aWaveWithNoPlaceKeepsTimeWithTheMatch() {
        const Player player = wavingPlayer(fourSeats());
        QVERIFY(gs_post_named_event(player.get(), 7, "wave", GS_NEITHER, sides[1].data()));
        QVERIFY(gs_post_named_event(player.get(), 43, "wave", GS_NEITHER, nullptr));
        QVERIFY(gs_post_event(player.get(), 67, GS_WAVE, GS_NEITHER));
        // The place of an event that starts no wave does not move one.
        QVERIFY(gs_post_named_event(player.get(), 68, "pass", GS_HOME, sides[1].data()));
        for (const double time : {44.0, 49.0, 69.0, 75.0}) {
            VERIFY_WITHIN(gs_evaluate(player.get(), time)->crest, std::fmod(time, 20) / 20, 1e-6);
        }
    }
};

QTEST_GUILESS_MAIN(NamedEventsTest)
#include "NamedEventsTest.moc"
