#include "core/templates/Templates.h"
#include "core/edit/match/ScenarioPresets.h"
#include "core/edit/people/PictureImport.h"
#include "core/formats/images/Images.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"
#include "core/stands/seats/SeatLayout.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestData.h"
#include "tests/support/TestModel.h"

using namespace grandstand;

namespace {

std::string pngOf(int width, int height) {
    return encodePng(Image(width, height, glm::u8vec4(200, 30, 30, 255)));
}

} // namespace

/// What a project starts from: templates, and the artist's pictures.
class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void templatesAreSoundAndTheSameEveryTime() {
        QVERIFY(findTemplate("no-such") == nullptr);
        QCOMPARE(allTemplates().size(), 5U);
        for (const Template& each : allTemplates()) {
            const Project project = each.build();
            QCOMPARE(checkProject(project).size(), 0U);
            QVERIFY(encodeProject(project, "/") == encodeProject(each.build(), "/"));
            QVERIFY(called(project.regions, "home").followedSide() == TeamSide::Home);
            QVERIFY(called(project.regions, "away").followedSide() == TeamSide::Away);
            QVERIFY(project.people.size() >= 24);
            QCOMPARE(project.cameras[0].name, "broadcast");
        }
        QVERIFY(findTemplate("empty")->build().stands.empty());
    }

    void theLeagueGroundHasFourStandsAndOpenCorners() {
        const Project project = findTemplate("league-ground")->build();
        const std::vector<Seat> seats = seatsOf(project);
        VERIFY_WITHIN(seats.size(), 15000, 750);
        QCOMPARE(project.stands.size(), 4U);
        QVERIFY(std::ranges::none_of(
            seats, [](const Seat& seat) { return std::abs(seat.position.x) > 56 && std::abs(seat.position.z) > 37; }));
        QVERIFY(!project.trees.empty());
    }

    void theNationalStadiumIsATwoTierBowlRingedByTrees() {
        const Project project = findTemplate("national-stadium")->build();
        const std::vector<Seat> seats = seatsOf(project);
        QVERIFY(seats.size() >= 80000);
        QVERIFY(project.trees.size() >= 150);
        // By 10° of bearing: the front rows' heights, and how far out the seats reach.
        std::map<int, std::set<float>> tiers;
        std::map<int, float> reach;
        const auto sectorOf = [](glm::vec3 place) {
            return static_cast<int>(glm::degrees(yawOf(place)) + 360) / 10 % 36;
        };
        for (const Seat& seat : seats) {
            const int sector = sectorOf(seat.position);
            reach[sector] = std::max(reach[sector], glm::length(inPlan(seat.position)));
            if (seat.row == 0) {
                tiers[sector].insert(seat.position.y);
            }
        }
        QCOMPARE(std::ranges::count_if(tiers, [](const auto& sector) { return sector.second.size() == 2; }), 36);
        for (const Tree& tree : project.trees) {
            QVERIFY(glm::length(inPlan(tree.position)) > reach[sectorOf(tree.position)]);
        }
    }

    void seatsAreOffThePitchFaceItAndDoNotOverlap() {
        for (const char* name : {"league-ground", "national-stadium"}) {
            const Project project = findTemplate(name)->build();
            std::set<std::array<long, 3>> cells;
            for (const Seat& seat : seatsOf(project)) {
                const glm::vec3 place = seat.position;
                QVERIFY(std::abs(place.x) > 52.5F + 3 || std::abs(place.z) > 34 + 3);
                QVERIFY(glm::dot(facing(seat.yaw), -place) > 0);
                QVERIFY(
                    cells.insert({std::lround(place.x * 3), std::lround(place.y), std::lround(place.z * 3)}).second);
            }
            QVERIFY(cells.size() > 14000);
            for (const Stand& stand : project.stands) {
                for (const Block& block : stand.blocks) {
                    QVERIFY(glm::degrees(std::atan(block.rise / block.rowDepth)) <= 34 && !block.region.empty());
                }
            }
        }
    }

    void fileNamesGivePoseSideFrameAndMask() {
        const TempFolder scratch;
        for (const char* name : {"Ana/ana_clapping_10.png", "Ana/ana_clapping_9.png", "Ana/ana_clapping_9_mask.png",
                                 "Ana/Ana Fists Up Back.PNG", "Ana/other.png"}) {
            scratch.write(name, pngOf(8, 16));
        }
        scratch.write("Ana/notes.txt", "not a picture");
        Project project;
        const auto added = addPictures(project, {}, std::array{scratch.path("Ana")}, "praying");
        VERIFY_OK(added);
        const Person& person = *project.people.find(*added);
        QCOMPARE(person.name, "Ana");
        QCOMPARE(person.pictures.size(), 4U);
        QCOMPARE(person.pictures[0].mask, scratch.path("Ana/ana_clapping_9_mask.png"));
        QCOMPARE(person.pictures[1].file, scratch.path("Ana/ana_clapping_10.png"));
        QVERIFY(person.pictures[1].pose == "clapping" && person.pictures[1].mask.empty());
        QVERIFY(person.pictures[2].pose == "fists-up" && person.pictures[2].side == PictureSide::Back);
        QVERIFY(person.pictures[3].pose == "praying" && person.people == 1);
    }

    void anUnknownPoseWordIsNeverTakenForWatching() {
        const TempFolder scratch;
        const auto files = [&](std::initializer_list<const char*> names) {
            std::vector<std::string> paths;
            for (const char* name : names) {
                paths.push_back(scratch.write(name, pngOf(8, 16)));
            }
            return paths;
        };
        Project project;
        const auto posesFrom = [&](std::initializer_list<const char*> names) {
            const Id person = addPictures(project, {}, files(names)).value();
            std::vector<Id> poses;
            for (const Picture& picture : project.people.find(person)->pictures) {
                poses.push_back(picture.pose);
            }
            return poses;
        };
        VERIFY_REFUSED(addPictures(project, {}, files({"a_watching.png", "a_booing.png"})), "a_booing.png", "fists-up");
        VERIFY_REFUSED(addPictures(project, {}, files({"a_clapping.png", "a_booing.png"})), "a_booing.png");
        VERIFY_REFUSED(addPictures(project, {}, files({"a_booing.png", "a_jumping.png"})), "a_booing.png");
        QVERIFY(project.people.empty());

        QCOMPARE(posesFrom({"b_1.png", "b_2_back.png", "bArmsSpread.png"}),
                 (std::vector<Id>{"watching", "watching", "arms-spread"}));
        QCOMPARE(posesFrom({"c_clapping.png", "c_idle.png"}), (std::vector<Id>{"watching", "clapping"}));
        QCOMPARE(posesFrom({"praying/1.png", "watching/1.png"}), (std::vector<Id>{"watching", "praying"}));
        const Id first = project.people[0].id;
        VERIFY_REFUSED(addPictures(project, first, files({"b_booing.png"})), "b_booing.png");
        VERIFY_OK(addPictures(project, first, files({"b_3.png"})));
    }

    void aPersonIsNamedAfterWhatTheFilesNamesShare() {
        const TempFolder scratch;
        const auto nameFrom = [&](std::initializer_list<const char*> names) {
            std::vector<std::string> paths;
            for (const char* name : names) {
                paths.push_back(scratch.write(name, pngOf(8, 16)));
            }
            Project project;
            const Id person = addPictures(project, {}, paths, "watching").value();
            return project.people.find(person)->name;
        };
        QCOMPARE(nameFrom({"old_tom_clapping.png", "Old_Tom_cheer.png"}), "old_tom");
        QCOMPARE(nameFrom({"AnaClapping.png", "AnaPraying.png"}), "Ana");
        QCOMPARE(nameFrom({"fan01.png", "fan02.png"}), "fan");
        QCOMPARE(nameFrom({"fan 7_mask.png", "fan 7.png"}), "fan 7");
        QCOMPARE(nameFrom({"Ben/clapping.png", "Ben/watching.png"}), "Ben");
        QCOMPARE(nameFrom({"eve_clapping.png"}), "eve_clapping");
    }

    void oneDamagedPictureAddsNone() {
        const TempFolder scratch;
        const std::array paths{scratch.write("a.png", pngOf(8, 16)), scratch.write("b.png", "\x89PNG and no more")};
        Project project = sampleProject();
        VERIFY_REFUSED(addPictures(project, project.people[0].id, paths), paths[1], "damaged");
        QVERIFY(project.people[0].pictures.empty());
        VERIFY_REFUSED(addPictures(project, {}, std::array{scratch.write("a_mask.png", pngOf(8, 16))}), "masks");
        QCOMPARE(project.people.size(), 1U);
    }

    void aWideImageIsAStripOfPeople() {
        const TempFolder scratch;
        Project project;
        VERIFY_OK(addPictures(project, {}, std::array{scratch.write("row.png", pngOf(64, 20))}));
        QVERIFY(project.people[0].people == 8 && project.people[0].waistUp);
        REQUIRE_REAL_FILE(bench, "images/bench/crowd01.png");
        VERIFY_OK(addPictures(project, {}, std::array{bench.toStdString()}));
        QCOMPARE(project.people[1].people, 10);
    }

    void aPresetFitsTheLengthOfTheSportsMatch() {
        Project project = findTemplate("indoor-arena")->build();
        int events = 0;
        for (const ScenarioPreset& preset : scenarioPresets()) {
            const Id id = addPreset(project, preset, newId()).value();
            for (const ScriptedEvent& event : project.scenarios.find(id)->events) {
                QVERIFY(event.time < 2400);
                ++events;
            }
        }
        QVERIFY(events > 0);
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "TemplatesTest.moc"
