// The same matches and values as the player's test/live.test.mjs.
#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/tables/NameMatching.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <grandstand.h>

using namespace grandstand;

class LiveMatchTest : public QObject {
    Q_OBJECT

    using Triple = std::array<float, 3>;

    const Project m_project = sampleProject();
    std::unique_ptr<gs_player, void (*)(gs_player*)> m_owned{nullptr, gs_close};
    gs_player* m_player = nullptr;

    static gs_camera broadcast() { return gs_look_at(Triple{0, 20, 60}.data(), Triple{}.data(), 40, 1280, 720); }

    const gs_frame& frameAt(double time) const {
        const gs_camera camera = broadcast();
        return *gs_update(m_player, time, &camera);
    }

    const gs_region& regionAt(const char* name, double time) const {
        return frameAt(time).regions[indexByName(m_project.regions, name)];
    }

    std::string modeAt(double time) const { return m_project.modes[regionAt("home", time).mode].name; }
    float focusAt(double time) const { return frameAt(time).focus[0]; }

    /// In thousandths.
    QList<long> awayFills(std::initializer_list<double> times) const {
        QList<long> fills;
        for (const double time : times) {
            fills += std::lround(1000 * regionAt("away", time).fill);
        }
        return fills;
    }

    bool postBall(double time, double x, bool inPlay = true) const {
        return gs_post_ball(m_player, time, Triple{static_cast<float>(x), 0, 0}.data(), nullptr, inPlay);
    }

    void begin(bool recorded = false) const {
        gs_begin(m_player, 0, recorded);
        gs_conditions conditions = gs_get_conditions(m_player);
        conditions.attendance = 1;
        gs_set_conditions(m_player, &conditions);
    }

private slots:
    void initTestCase() {
        Pack pack = *Baker().bake(m_project)->pack;
        pack.crowd.gazeTarget = GazeTarget::Ball;
        pack.crowd.gazeSmoothing = 0;
        pack.crowd.waveInterval = 0;
        pack.crowd.leavingMargin = 2;
        pack.crowd.leavingShare = 0.5;
        pack.crowd.arrivingShare = 0;
        pack.crowd.attendanceRate = 1;
        for (Pack::Region& region : pack.crowd.regions) {
            region.occupancy = 1;
        }
        const TempFolder scratch;
        VERIFY_OK(writePack(pack, scratch.path()));
        gs_error error{};
        m_owned.reset(gs_open(scratch.path().c_str(), &error));
        m_player = m_owned.get();
        QVERIFY2(m_player, error.message);
    }

    void theBallIsPostedInTheWorld() {
        Project project = m_project;
        project.field.edit().center = {200, -100};
        project.field.edit().yaw = 90;
        const TempFolder scratch;
        VERIFY_OK(writePack(*Baker().bake(project)->pack, scratch.path()));
        const std::unique_ptr<gs_player, void (*)(gs_player*)> player(gs_open(scratch.path().c_str(), nullptr),
                                                                      gs_close);
        const gs_contents& contents = *gs_get_contents(player.get());
        QVERIFY(contents.field_center[0] == 200 && contents.field_center[1] == -100 && contents.field_yaw == 90);
        const gs_camera camera = broadcast();
        VERIFY_WITHIN(gs_update(player.get(), 5, &camera)->focus[0], 200, 1e-3);
        // 40 m along the field and 25 m across it, in the zone whose point is 26.25 m along and 17.25 m across.
        QVERIFY(gs_post_ball(player.get(), 0, Triple{225, 0, -140}.data(), nullptr, true));
        const gs_frame& frame = *gs_update(player.get(), 5, &camera);
        VERIFY_WITHIN(frame.focus[0], 217.25, 1e-3);
        VERIFY_WITHIN(frame.focus[1], -126.25, 1e-3);
    }

    void init() { begin(); }

    void threeHoursOfTheBallCanAllBeReplayed() {
        // Play stops for the last 10 s of each minute, and the ball is then put down at the other end.
        const auto ballX = [](double time) {
            return 20 * std::sin(time / 3) + (static_cast<int>(time / 60) % 2 == 0 ? 25 : -25);
        };
        for (int frame = 0; frame <= 60 * 10800; ++frame) {
            QVERIFY(postBall(frame / 60.0, ballX(frame / 60.0), frame % 3600 < 3000));
        }
        for (int minute = 0; minute < 10800; minute += 60) {
            for (const double second : {0.01, 20.0, 49.97}) {
                VERIFY_WITHIN(focusAt(minute + second), ballX(minute + second), 0.05);
            }
            QCOMPARE(focusAt(minute + 50.01), 0.0F);
            QCOMPARE(focusAt(minute + 59.99), 0.0F);
        }
    }

    void aLateBallLeavesNewerOnesAlone() {
        QVERIFY(postBall(0, 0) && postBall(10, 10) && postBall(20, 40) && postBall(5, -30));
        QCOMPARE(QList({focusAt(5), focusAt(10), focusAt(15)}), QList({-30.0F, 10.0F, 25.0F}));
    }

    void aStretchThatIsPlayedAgainIsOverwritten() {
        for (int frame = 0; frame < 600; ++frame) {
            postBall(frame / 60.0, 30);
        }
        for (int frame = 100; frame < 200; ++frame) {
            postBall(frame / 50.0 + 0.001, -30);
        }
        VERIFY_WITHIN(focusAt(1), 30, 0.001);
        VERIFY_WITHIN(focusAt(2.5), -30, 0.001);
        VERIFY_WITHIN(focusAt(3.25), -30, 0.001);
        VERIFY_WITHIN(focusAt(6), 30, 0.001);
    }

    void theFirstBallEndsARecordedTrack() {
        begin(true);
        QVERIFY(postBall(10, 7));
        QCOMPARE(focusAt(500), 7.0F);
    }

    void scoresAndGoalsGiveOneAttendanceInAnyOrder() {
        const std::array<std::function<bool()>, 5> posts{[&] { return gs_post_event(m_player, 100, GS_GOAL, GS_HOME); },
                                                         [&] { return gs_post_event(m_player, 200, GS_GOAL, GS_HOME); },
                                                         [&] { return gs_post_score(m_player, 400, 3, 0); },
                                                         [&] { return gs_post_score(m_player, 600, 3, 3); },
                                                         [&] { return gs_post_score(m_player, 800, 3, 3); }};
        std::array<std::size_t, 5> order{0, 1, 2, 3, 4};
        for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
            begin();
            QVERIFY(std::ranges::all_of(order, [&](std::size_t index) { return posts[index](); }));
            QCOMPARE(awayFills({190, 390, 590, 790, 990}), QList<long>({1000, 500, 250, 1000, 1000}));
        }
    }

    void aLateScoreAmongThoseOfEveryFrameHoldsForAMomentOnly() {
        for (int frame = 0; frame < 60 * 7200; ++frame) {
            QVERIFY(gs_post_score(m_player, frame / 60.0, frame < 60 * 100 ? 0 : 2, 0));
        }
        QVERIFY(gs_post_score(m_player, 1000.005, 0, 0));
        QCOMPARE(awayFills({90, 900, 1100, 7000}), QList<long>({1000, 500, 500, 500}));
    }

    void aGoalOutlastsAFloodOfEvents() {
        QVERIFY(gs_post_event(m_player, 10, GS_GOAL, GS_HOME));
        for (int count = 0; count < 240 * 1800; ++count) {
            QVERIFY(gs_post_event(m_player, 100 + count / 240.0, GS_ATTACK, GS_HOME));
        }
        QVERIFY(gs_post_event(m_player, 50, GS_GOAL, GS_AWAY));
        QCOMPARE(modeAt(5), "watching");
        QCOMPARE(modeAt(11), "goal");
        QCOMPARE(modeAt(51), "dismay");
        QCOMPARE(modeAt(500), "attack");
        QCOMPARE(modeAt(1899), "attack");
    }

    void everyCallRefusesNumbersThatAreNotFinite() {
        frameAt(1);
        for (const float bad : {NAN, INFINITY, -INFINITY}) {
            const Triple good{0, 1, 9};
            const Triple point{0, bad, 9};
            Triple result{};
            QVERIFY(!gs_post_event(m_player, bad, GS_GOAL, GS_HOME) && !gs_post_score(m_player, bad, 1, 0));
            QVERIFY(!postBall(bad, 0) && !postBall(1, bad));
            QVERIFY(!gs_post_ball(m_player, 1, good.data(), point.data(), true));
            QVERIFY(gs_get_leaf_normal(m_player, 0, 0, 0, good.data(), result.data()));
            QVERIFY(!gs_get_leaf_normal(m_player, 0, 0, 0, point.data(), result.data()));
            QVERIFY(gs_sway(m_player, 0, good.data(), result.data()));
            QVERIFY(!gs_sway(m_player, 0, point.data(), result.data()));
            for (const auto member : {&gs_conditions::attendance, &gs_conditions::hour, &gs_conditions::wind_strength,
                                      &gs_conditions::wind_direction, &gs_conditions::wind_gusts}) {
                gs_conditions conditions = gs_get_conditions(m_player);
                conditions.*member = bad;
                QVERIFY(!gs_set_conditions(m_player, &conditions));
            }
            for (int element = 0; element < 16; ++element) {
                gs_camera camera = broadcast();
                camera.view_projection[element] = bad;
                QVERIFY(gs_update(m_player, 1, &camera) == nullptr);
                VERIFY_SAYS(gs_last_error(m_player), "matrix");
            }
            const gs_camera camera = gs_look_at(good.data(), point.data(), 40, 1280, 720);
            QVERIFY(gs_update(m_player, 1, &camera) == nullptr);
        }
    }
};

QTEST_GUILESS_MAIN(LiveMatchTest)
#include "LiveMatchTest.moc"
