#include "core/runtime/match/Lighting.h"
#include "core/templates/Templates.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SimpleCrowd.h"

#include <rapidcheck.h>

using namespace grandstand;
using enum EventKind;
using enum TeamSide;

namespace {

using Events = std::vector<MatchEvent>;

/// A block in each of the regions home, away, third and neutral.
Project fourRegions(int seatsInRow = 1, int rows = 1) {
    Project project = simpleCrowdProject();
    for (const char* region : {"home", "away", "third", "neutral"}) {
        addSimpleBlock(project, seatsInRow, rows, region);
    }
    return project;
}

QString modesAt(const Project& project, double time, const Events& events) {
    const Shared<Pack> pack = packOf(project);
    QStringList names;
    for (const TracedSeat& seat : traceSeats(*pack, {time, events})) {
        names += QString::fromUtf8(seat.modeName);
    }
    return names.join(' ');
}

QString homeModeAt(const Project& project, double time, const Events& events) {
    return modesAt(project, time, events).section(' ', 0, 0);
}

TracedSeats seatsOf(std::string_view region, TracedSeats seats) {
    std::erase_if(seats, [&](const TracedSeat& seat) { return seat.region != region; });
    return seats;
}

double fillOf(std::string_view region, const TracedSeats& seats) {
    return shareOf(seatsOf(region, seats), [](const TracedSeat& seat) { return seat.occupied; });
}

/// Seats fill or empty at 0.01 a second, from 0.8.
Shared<Pack> restlessCrowd() {
    Project project = fourRegions(100, 60);
    for (std::size_t region = 0; region < project.regions.size(); ++region) {
        project.regions.edit(region).occupancy = 0.8;
    }
    CrowdSettings& crowd = project.crowd.edit();
    crowd.leavingMargin = 2;
    crowd.leavingShare = 0.25;
    crowd.arrivingShare = 0.1;
    crowd.attendanceRate = 0.6;
    return packOf(project);
}

const Events rout{eventAt(100, Goal, Home), eventAt(200, Goal, Home), eventAt(400, Goal, Home),
                  eventAt(600, Goal, Away), eventAt(700, Goal, Away)};

glm::vec3 tintAt(double hour, Season season = Season::Summer, Weather weather = Weather::Clear) {
    return lightingOf({.hour = hour, .season = season, .weather = weather}, {}).crowdTint;
}

} // namespace

class ReactionsTest : public QObject {
    Q_OBJECT

private slots:
    void rulesTellForFromAgainstAndNeutral() {
        Project project = fourRegions();
        QCOMPARE(modesAt(project, 6, {eventAt(5, Goal, Home)}), "goal dismay watching watching");
        QCOMPARE(modesAt(project, 6, {eventAt(5, Goal, Away)}), "dismay goal watching watching");
        QCOMPARE(modesAt(project, 6, {eventAt(5, Wave)}), "wave wave wave wave");
        project.rules.add({{"own"}, {Relation::Neutral}, Goal, "attack"});
        QCOMPARE(modesAt(project, 6, {eventAt(5, Goal, Home)}), "goal dismay attack attack");
    }

    void anyTeamCanPlay() {
        Project project = fourRegions();
        project.scenarios.edit(0).awayTeam = "team third";
        QCOMPARE(modesAt(project, 6, {eventAt(5, Goal, Away)}), "dismay watching goal watching");
    }

    void aModeLastsItsDurationFromTheLatestEvent() {
        const Project project = fourRegions();
        const Events events{eventAt(5, Attack, Home), eventAt(30, Attack, Home), eventAt(38, Attack, Home)};
        for (const double time : {5.0, 14.99, 30.0, 47.99}) {
            QCOMPARE(homeModeAt(project, time, events), "attack");
        }
        for (const double time : {0.0, 4.99, 15.0, 48.0}) {
            QCOMPARE(homeModeAt(project, time, events), "watching");
        }
    }

    void theHighestPriorityWinsAndThenFallsBack() {
        Project project = fourRegions();
        const Events events{eventAt(0, Goal, Home), eventAt(2, Attack, Home), eventAt(4, Wave)};
        for (const auto& [time, mode] : {std::pair(9, "goal"), {11, "attack"}, {13, "wave"}, {15, "watching"}}) {
            QCOMPARE(homeModeAt(project, time, events), mode);
        }
        edit<Mode>(project, "wave").priority = 99;
        QCOMPARE(homeModeAt(project, 9, events), "wave");
    }

    void anArtistsOwnModeStartsAmongThePassionate() {
        Project project = fourRegions();
        project.modes.add({{"drum", "drum"}, {.amplitude = 0, .center = 1.42, .duration = 3, .blend = 0}});
        project.rules.add({{"own"}, {Relation::Any, 0.9}, ThrowIn, "drum"});
        edit<Region>(project, "away").passion = 0.89;
        edit<Region>(project, "third").passion = 0.9;
        const Events events{eventAt(5, ThrowIn, Away)};
        QCOMPARE(modesAt(project, 7, events), "drum watching drum drum");
        VERIFY_WITHIN(traceSeats(*packOf(project), {7, events})[0].height, 1.42, 1e-6);
        QCOMPARE(homeModeAt(project, 8, events), "watching");
    }

    void wavesComeAtTheirIntervalAndKeepToTheirTeam() {
        Project project = fourRegions();
        project.crowd.edit().waveInterval = 100;
        for (const auto& [time, mode] : {std::pair(5, "watching"), {105, "wave"}, {111, "watching"}, {7209, "wave"}}) {
            QCOMPARE(homeModeAt(project, time, {}), mode);
        }
        project.crowd.edit().waveTeam = "team away";
        QCOMPARE(modesAt(project, 105, {}), "watching wave watching watching");
    }

    void passionScalesTheWayFromRest() {
        Project project = fourRegions(8);
        edit<Region>(project, "home").passion = 0.5;
        const Shared<Pack> pack = packOf(project);
        const TracedSeats home = seatsOf("home", traceSeats(*pack, {6, {eventAt(5, Goal, Home)}}));
        QCOMPARE(home.size(), 8U);
        for (const TracedSeat& seat : home) {
            const double full = 1.78 + 0.15 * std::cos(2 * std::numbers::pi * seat.phase);
            VERIFY_WITHIN(seat.height, 1.3 + 0.5 * (full - 1.3), 1e-5);
        }
        VERIFY_WITHIN(traceSeats(*pack, {.held = "attack"})[0].height, 1.6, 1e-6);

        edit<Region>(project, "home").passion = 0;
        const TracedSeat unmoved = traceSeats(*packOf(project), {6, {eventAt(5, Goal, Home)}})[0];
        VERIFY_WITHIN(unmoved.height, 1.3, 1e-6);
        QCOMPARE(unmoved.pose, static_cast<int>(BuiltInPose::Watching));
    }

    void thoseWhoStandRiseOnlyPastTheirOwnHeight() {
        Project project = fourRegions();
        edit<Region>(project, "home").stance = Stance::Standing;
        edit<Mode>(project, "goal").amplitude = 0;
        const Shared<Pack> pack = packOf(project);
        const auto heightAfter = [&](EventKind kind, TeamSide team) {
            return traceSeats(*pack, {6, {eventAt(5, kind, team)}})[0].height;
        };
        VERIFY_WITHIN(heightAfter(Pass, Home), 1.7, 1e-6);
        VERIFY_WITHIN(heightAfter(Attack, Home), 1.7, 1e-6);
        VERIFY_WITHIN(heightAfter(Goal, Home), 1.78, 1e-6);
        VERIFY_WITHIN(heightAfter(Goal, Away), 1.7 - 0.2, 1e-6);
        VERIFY_WITHIN(traceSeats(*pack, {.held = "watching"})[0].height, 1.3, 1e-6);
    }

    void thoseOnTheGroundSitThereOrStandButNeverHover() {
        Project project = fourRegions();
        edit<Region>(project, "home").stance = Stance::Ground;
        edit<Mode>(project, "goal").amplitude = 0;
        const auto heightAfter = [&](EventKind kind, TeamSide team) {
            return traceSeats(*packOf(project), {6, {eventAt(5, kind, team)}})[0].height;
        };
        VERIFY_WITHIN(heightAfter(Pass, Home), 0.92, 1e-6);
        VERIFY_WITHIN(heightAfter(Goal, Away), 0.92, 1e-6);
        VERIFY_WITHIN(heightAfter(Attack, Home), 1.7, 1e-6);
        VERIFY_WITHIN(heightAfter(Goal, Home), 1.78, 1e-6);
        VERIFY_WITHIN(traceSeats(*packOf(project), {.held = "watching"})[0].height, 0.92, 1e-6);
        // This takes an attack's 1.6 m to 1.45 m, for which they do not get up.
        edit<Region>(project, "home").passion = 0.5;
        VERIFY_WITHIN(heightAfter(Attack, Home), 0.92, 1e-6);
    }

    void occupancyAndAttendanceMultiply() {
        Project project = fourRegions(100, 60);
        edit<Region>(project, "away").occupancy = 0.6;
        edit<Region>(project, "third").occupancy = 0;
        QCOMPARE(fillOf("home", traceSeats(*packOf(project))), 1.0);
        project.scenarios.edit(0).attendance = 0.5;
        const Shared<Pack> pack = packOf(project);
        VERIFY_WITHIN(fillOf("home", traceSeats(*pack)), 0.5, 0.02);
        VERIFY_WITHIN(fillOf("away", traceSeats(*pack)), 0.3, 0.02);
        QCOMPARE(fillOf("third", traceSeats(*pack)), 0.0);
    }

    void attendanceFollowsTheScore() {
        const Shared<Pack> pack = restlessCrowd();
        // A close game fills 0.8 x 1.1. Two goals down leaves 0.8 x 0.75, and three 0.8 x 0.75².
        for (const auto& [time, fill] : {std::pair(0, 0.8),
                                         {4, 0.84},
                                         {199, 0.88},
                                         {210, 0.78},
                                         {399, 0.6},
                                         {599, 0.45},
                                         {699, 0.6},
                                         {900, 0.88}}) {
            VERIFY_WITHIN(fillOf("away", traceSeats(*pack, {static_cast<double>(time), rout})), fill, 0.015);
        }
        VERIFY_WITHIN(fillOf("home", traceSeats(*pack, {599, rout})), 0.88, 0.015);
        VERIFY_WITHIN(fillOf("neutral", traceSeats(*pack, {399, rout})), 0.88, 0.015);
        VERIFY_WITHIN(fillOf("neutral", traceSeats(*pack, {599, rout})), 0.6, 0.015);
    }

    void theSamePeopleLeaveFirst() {
        const Shared<Pack> pack = restlessCrowd();
        const auto at = [&](double time) { return seatsOf("away", traceSeats(*pack, {time, rout})); };
        QVERIFY(std::ranges::equal(at(599), at(399), std::less_equal(), &Spectator::occupied, &Spectator::occupied));
        QVERIFY(std::ranges::equal(at(399), at(699), {}, &Spectator::occupied, &Spectator::occupied));
    }

    void theTemplatesHaveEveryModeInOrderOfPriority() {
        Project project = findTemplate("empty")->build();
        addSimpleBlock(project, 1, 1, project.regions[1].id);
        QCOMPARE(project.regions[1].name, "home end");
        const std::vector<std::tuple<EventKind, TeamSide, const char*>> causes{
            {Lull, None, "chant"},     {Wave, None, "wave"},   {Attack, Home, "attack"}, {Penalty, Away, "tension"},
            {Miss, Home, "near-miss"}, {Goal, Away, "dismay"}, {Goal, Home, "goal"}};
        Events events;
        for (const auto& [kind, team, mode] : causes) {
            events.insert(events.begin(), eventAt(5, kind, team));
            QCOMPARE(homeModeAt(project, 6, events), mode);
        }
    }

    void atAHomeGoalHomeLeapsAndAwaySlumps() {
        const Shared<Pack> pack = packOf(findTemplate("league-ground")->build());
        const Events& events = *pack->scenarios[0].match.events;
        QCOMPARE(scoreAt(goalsAmong(events), 23), (std::array{1, 0}));
        const TracedSeats seats = traceSeats(*pack, {23, events});
        for (const char* region : {"home", "home end"}) {
            QVERIFY(shareOf(seatsOf(region, seats), [](const auto& seat) { return seat.height > 1.55; }) > 0.99);
            QVERIFY(shareOf(seatsOf(region, seats), [](const auto& seat) { return seat.height > 1.75; }) > 0.3);
        }
        QCOMPARE(shareOf(seatsOf("away", seats), [](const auto& seat) { return seat.height < 1.2; }), 1.0);
        QVERIFY(shareOf(seatsOf("away", seats), [](const auto& seat) {
                    return seat.pose == static_cast<int>(BuiltInPose::HeadInHands);
                }) > 0.5);
    }

    void aFrameDependsOnNeitherEarlierFramesNorLaterEvents() {
        const Shared<Pack> pack = packOf(findTemplate("empty")->build());
        const Pack::Scenario& scenario = pack->scenarios[0];
        const Events& events = *scenario.match.events;
        const Events goals = goalsAmong(events);
        CrowdPlayer used(pack->crowd);
        QVERIFY(rc::check([&] {
            const std::size_t last = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, events.size()));
            const double time = events[last].time + *rc::gen::inRange(0, 3000) / 1000.0;
            Events soFar = events;
            std::erase_if(soFar, [&](const MatchEvent& event) { return event.time > time; });
            CrowdPlayer fresh(pack->crowd);
            const CrowdFrame& played =
                used.evaluate({{events, goals, *scenario.match.ball}, scenario.conditions, time});
            const CrowdFrame& scrubbed =
                fresh.evaluate({{soFar, goalsAmong(soFar), *scenario.match.ball}, scenario.conditions, time});
            RC_ASSERT(played.focus == scrubbed.focus && played.crest == scrubbed.crest);
            RC_ASSERT(std::ranges::equal(std::as_bytes(std::span(played.regions)),
                                         std::as_bytes(std::span(scrubbed.regions))));
            for (const RegionFrame& region : played.regions) {
                for (int stage = 0; stage < static_cast<int>(region.blendCount); ++stage) {
                    const auto mode = static_cast<std::size_t>(region.blends[stage].mode);
                    RC_ASSERT(played.modes[mode].heights == scrubbed.modes[mode].heights);
                }
            }
        }));
    }

    void aFloodOfEventsGivesEachChangeOfMode() {
        const Shared<Pack> pack = packOf(fourRegions());
        // Comparing each of these with every other, as a search from each edge would, takes hours.
        Events events;
        for (int count = 0; count < 1 << 20; ++count) {
            events.push_back(count == 1 << 19 ? eventAt(24, Goal, Home) : eventAt(20 + count / 131072.0, Attack, Home));
        }
        events.push_back(eventAt(30, Attack, Home));
        QStringList changes;
        for (const auto [mode, since] :
             Reactions(pack->crowd).changesOf(0, pack->scenarios[0].conditions, events, 60)) {
            changes += QString("%1 %2").arg(QString::fromStdString(pack->crowd.modes[mode].name)).arg(since);
        }
        QCOMPARE(changes.join(", "), "watching 0, attack 20, goal 24, attack 34, watching 40");
    }

    void lightFollowsTheHourTheSeasonAndTheWeather() {
        const auto warmth = [](glm::vec3 tint) { return tint.r / tint.b; };
        QVERIFY(tintAt(13).g > 1.2 * tintAt(20.6).g && tintAt(13).g > 1.2 * tintAt(23).g);
        QVERIFY(warmth(tintAt(20.6)) > 1.3 && warmth(tintAt(23)) < 0.9);
        QVERIFY(warmth(tintAt(13, Season::Autumn)) > 1.1 * warmth(tintAt(13)));
        QVERIFY(warmth(tintAt(13, Season::Winter)) < 0.9 * warmth(tintAt(13)));
        QVERIFY(tintAt(18.5, Season::Summer).g > 1.2 * tintAt(18.5, Season::Winter).g);
        const float overcast = tintAt(13, Season::Summer, Weather::Overcast).g;
        QVERIFY(tintAt(13).g > 1.2 * overcast && overcast > 1.2 * tintAt(13, Season::Summer, Weather::Rain).g);
    }

    void lightChangesSmoothlyRoundTheClock() {
        for (const Season season : {Season::Spring, Season::Summer, Season::Autumn, Season::Winter}) {
            for (int minute = 0; minute < 24 * 60; ++minute) {
                const glm::vec3 next = tintAt((minute + 1) % (24 * 60) / 60.0, season);
                QVERIFY(glm::distance(tintAt(minute / 60.0, season), next) < 0.03);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReactionsTest)
#include "ReactionsTest.moc"
