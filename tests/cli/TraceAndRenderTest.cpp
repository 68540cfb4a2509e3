#include "core/edit/files/ProjectOpening.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/ItemPath.h"
#include "tests/support/Cli.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QJsonDocument>

#include <set>

using namespace grandstand;

namespace {

using Words = std::vector<std::string>;

glm::dvec3 placeOf(const CsvRecord& record) {
    return {record.number("x"), record.number("y"), record.number("z")};
}

} // namespace

/// `trace` and `render`, on the sample with the worked example of the height table as its mode "example".
class TraceAndRenderTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("sample.grandstand");
    const std::string m_pack = m_scratch.path("pack");

    std::vector<CsvRecord> trace(Words options) const {
        options.insert(options.begin(), {"trace", m_project});
        return recordsIn(runCli(options).out);
    }

    QImage picture(Words options) const {
        options.insert(options.end(), {"--size", "320x180"});
        return rendered(m_project, options);
    }

private slots:
    void initTestCase() {
        Project project = sampleProject();
        project.modes.add({{"example", "example"}, {.amplitude = 0.2, .period = 0.5, .center = 1.7}});
        project.crowd.edit().tableSize = 8;
        project.crowd.edit().stride = 3;
        project.regions.edit(0).occupancy = 1;
        Scenario& closed = project.scenarios.add({{"closed", "closed doors"}, 9});
        closed.attendance = 0;
        closed.chanceGoals = false;
        closed.events.add({{"late"}, 4000, EventKind::Goal, TeamSide::Away});
        VERIFY_OK(saveProject(project, m_project));
        RUN_CLI(exported, {"export", m_project, "-o", m_pack});
    }

    void aPackTracesAsItsProjectUnderTheStatedHeadings() {
        const std::vector<std::pair<Words, std::string>> traces{
            {{"crowd", "--time", "23", "--eye", "50,9,0"},
             "seat,block,row,region,x,y,z,occupied,mode,phase,height,yaw,sprite,person,clip,facing,form,view\n"},
            {{"leaves", "--species", "sapling", "--eye", "-9,2,0"}, "leaf,branch,x,y,z,nx,ny,nz\n"},
            {{"match"}, "time,period,event,team,x,z\n"}};
        for (auto [arguments, headings] : traces) {
            arguments.insert(arguments.begin(), {"trace", m_project});
            RUN_CLI(ofProject, arguments);
            QVERIFY(ofProject.out.starts_with(headings) && ofProject.out.size() > 1000);
            arguments[1] = m_pack;
            QVERIFY(runCli(arguments).out == ofProject.out);
        }
    }

    void theCrowdHasALineASeat() {
        const auto seats = trace({"crowd"});
        QCOMPARE(seats.size(), 48U);
        for (int index = 0; index < 48; ++index) {
            const CsvRecord& seat = seats[index];
            const double side = index < 24 ? 1 : -1;
            const int row = index % 24 / 8;
            QCOMPARE(seat.number("seat"), index);
            QCOMPARE(seat.number("block"), index < 24 ? 2 : 5);
            QCOMPARE(seat.number("row"), row);
            QCOMPARE(seat.at("region"), index < 24 ? "home" : "away");
            const glm::dvec3 place(side * (-1.75 + 0.5 * (index % 8)), 1 + 0.4 * row, -side * (40.4 + 0.8 * row));
            VERIFY_WITHIN(glm::distance(placeOf(seat), place), 0, 0.002);
            QCOMPARE(seat.at("mode"), "watching");
            VERIFY_WITHIN(std::remainder(seat.number("yaw") - (index < 24 ? 0 : 180), 360), 0, 4);
            QVERIFY(seat.at("occupied") == "1" || (index >= 24 && seat.at("occupied") == "0"));
        }
        const std::vector<CsvRecord> empty = trace({"crowd", "--scenario", "Closed Doors"});
        QCOMPARE(empty.size(), 48U);
        for (const CsvRecord& seat : empty) {
            QCOMPARE(seat.at("occupied"), "0");
        }
    }

    void aHeldModeGivesTheWorkedExample() {
        const std::array places{5, 0, 3, 6, 1, 4, 7, 2};
        const std::array heights{1.7908, 1.7618, 1.5218, 1.8902, 1.6092, 1.6382, 1.8782, 1.5098};
        for (const char* time : {"0.1", "7200.1"}) {
            const auto seats = trace({"crowd", "--mode", "example", "--time", time});
            for (int unit = 0; unit < 8; ++unit) {
                QCOMPARE(seats.at(unit).at("mode"), "example");
                VERIFY_WITHIN(seats[unit].number("phase"), places[unit] / 8.0, 1e-6);
                VERIFY_WITHIN(seats[unit].number("height"), heights[unit], 1e-4);
            }
        }
    }

    void atAHomeGoalOneSideLeapsAndTheOtherSlumps() {
        const auto seats = trace({"crowd", "--time", "24"});
        QCOMPARE(seats.size(), 48U);
        for (const CsvRecord& seat : seats) {
            const bool home = seat.at("region") == "home";
            QCOMPARE(seat.at("mode"), home ? "goal" : "dismay");
            QVERIFY(home ? seat.number("height") > 1.45 : seat.number("height") < 1.25);
        }
    }

    void anEyeAddsTheGuardToTheYaw() {
        const auto seats = trace({"crowd", "--eye", "-60,20,-41"});
        QCOMPARE(seats.size(), 48U);
        for (const CsvRecord& seat : seats) {
            const double toEye = glm::degrees(std::atan2(-60 - seat.number("x"), -41 - seat.number("z")));
            QVERIFY(std::abs(std::remainder(seat.number("yaw") - toEye - 90, 180)) >= 39.9);
        }
    }

    void leavesLieOnTheirBranchesAndOutsideTheGuardBand() {
        for (const auto& [text, eye] : {std::pair("0,3,20", glm::dvec3(0, 3, 20)), {"0,30,0", {0, 30, 0}}}) {
            const auto leaves = trace({"leaves", "--species", "sapling", "--eye", text, "--target", "0,3,0"});
            QCOMPARE(leaves.size(), 30U);
            for (int index = 0; index < 30; ++index) {
                const CsvRecord& leaf = leaves[index];
                QCOMPARE(leaf.number("leaf"), index);
                QCOMPARE(leaf.number("branch"), index < 20 ? 1 : 2);
                const glm::dvec3 place = index < 20 ? glm::dvec3(0.5 + 1.5 * index / 19, 3, 0)
                                                    : glm::dvec3(1, 3, 0.25 + 0.75 * (index - 20) / 9);
                VERIFY_WITHIN(glm::distance(placeOf(leaf), place), 0, 2e-4);
                const glm::dvec3 normal(leaf.number("nx"), leaf.number("ny"), leaf.number("nz"));
                VERIFY_WITHIN(glm::length(normal), 1, 1e-4);
                QVERIFY(std::abs(glm::dot(normal, glm::normalize(eye - place))) >= std::sin(glm::radians(19.9)));
            }
        }
    }

    void aSeatNamesItsPersonAndClipAndTheViewThatTheEyeGets() {
        const Pack pack = loadPack(m_pack).value();
        // The mode "example" has one pose. The eye is behind the north block, and before the south one.
        const glm::dvec3 eye(0, 3, -60);
        const auto seats = trace({"crowd", "--mode", "example", "--eye", "0,3,-60", "--fov", "20"});
        QCOMPARE(seats.size(), 48U);
        for (int index = 0; index < 48; ++index) {
            const CsvRecord& seat = seats[index];
            const Pack::Person& person = pack.crowd.persons.at(pack.crowd.seats[index].person());
            QCOMPARE(seat.at("person"), person.name);
            QCOMPARE(seat.at("clip"), std::string("watching"));
            const glm::dvec3 toEye = eye - placeOf(seat);
            const double eyeYaw = glm::degrees(std::atan2(toEye.x, toEye.z));
            const double step = 360.0 / pack.crowd.characters.all.at(person.character).yaws;
            VERIFY_WITHIN(std::remainder(seat.number("yaw") - eyeYaw, 360), 0, 0.01);
            VERIFY_WITHIN(std::remainder(seat.number("view"), step), 0, 0.01);
            VERIFY_WITHIN(std::remainder(seat.number("facing") + seat.number("view") - eyeYaw, 360), 0,
                          step / 2 + 0.01);
            // At 720 pixels, a metre spans 2,042 pixels over the distance.
            const bool isLarge = 2042 / glm::length(toEye) > pack.crowd.characters.meshPixelsPerMetre;
            QVERIFY(seat.at("occupied") == "0" || (seat.at("form") == "mesh") == isLarge);
        }
    }

    void theMatchFollowsItsScenarioAndSeed() {
        const auto events = trace({"match", "--scenario", "closed doors"});
        std::set<std::string> kinds;
        for (const CsvRecord& event : events) {
            kinds.insert(event.at("event"));
            QVERIFY(event.number("time") == 2700 || event.number("period") == (event.number("time") < 2700 ? 1 : 2));
            if (event.at("event") == "goal") {
                // The sides have changed ends, so the away side attacks +X.
                QVERIFY(event.number("time") == 4000 && event.at("team") == "away");
                QVERIFY(event.number("x") > 52.5 && std::abs(event.number("z")) < 3.66);
            }
        }
        for (const char* kind : {"kick-off", "pass", "turnover", "shot", "save", "miss", "goal", "throw-in", "corner",
                                 "free-kick", "out", "period-end", "wave"}) {
            QVERIFY2(kinds.contains(kind), kind);
        }
        QVERIFY(trace({"match", "--scenario", "closed doors", "--seed", "9"}) == events);
        QVERIFY(trace({"match", "--seed", "1"}) == trace({"match"}));
        Project reseeded = loadProject(m_project).value();
        reseeded.scenarios.edit(0).seed = 2;
        VERIFY_OK(saveProject(reseeded, m_scratch.path("reseeded.grandstand")));
        const auto other = trace({"match", "--seed", "2"});
        QVERIFY(other.size() > 1000 && other != trace({"match"}));
        QVERIFY(other == recordsIn(runCli({"trace", m_scratch.path("reseeded.grandstand"), "match"}).out));
        const CliRun ofPack = runCli({"trace", m_pack, "match", "--seed", "2"});
        QCOMPARE(ofPack.exitCode, 1);
        VERIFY_SAYS(ofPack.err, "needs the project");
    }

    void renderDefaultsToTheBroadcastCameraAtItsBest() {
        const QImage plain = rendered(m_project, {});
        QCOMPARE(plain.size(), QSize(1280, 720));
        QVERIFY(plain == rendered(m_project, {"--camera", "broadcast", "--quality", "best", "--time", "0"}));
        // An export rounds the meshes, which moves a few pixels at their edges.
        QVERIFY(shareThatDiffers(plain, rendered(m_pack, {})) < 0.002);
    }

    void anEyeAndATargetShowWhatACameraThereShows() {
        const QImage close = picture({"--camera", "close"});
        QCOMPARE(close.size(), QSize(320, 180));
        QVERIFY(close == picture({"--eye", "0,3,-34", "--target", "0,2.5,-41", "--fov", "40"}));
        QVERIFY(picture({"--eye", "0,30,-34"}) == picture({"--eye", "0,30,-34", "--target", "0,0,0"}));
    }

    void theFieldOfViewIsVertical() {
        const auto crowd = [&](const char* size) {
            return rendered(m_project, {"--camera", "close", "--fov", "70", "--only", "crowd", "--size", size});
        };
        const QImage square = crowd("200x200");
        QImage background = square;
        background.fill(square.pixel(0, 0));
        QVERIFY(shareThatDiffers(square, background) > 0.03);
        QVERIFY(shareThatDiffers(square, crowd("400x200").copy(100, 0, 200, 200)) < 0.005);
    }

    void repeatTimesFramesAThirtiethOfASecondApart() {
        const std::string file = m_scratch.path("last.png");
        RUN_CLI(run,
                {"render", m_project, "-o", file, "--size", "320x180", "--camera", "close", "--time", "23.5",
                 "--repeat", "16"},
                Screen::Present);
        QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(run.out))["frameMs"].toDouble() > 0);
        QVERIFY(QImage(QString::fromStdString(file)) == picture({"--camera", "close", "--time", "24"}));
    }

    void aPictureThatCannotBeWrittenIsAnError() {
        const std::string file = m_scratch.path("no folder/a.png");
        const CliRun run = runCli({"render", m_pack, "-o", file, "--size", "8x8", "--repeat", "1"}, Screen::Present);
        VERIFY_SAYS(run.err, file + ": cannot be written");
        QVERIFY(run.exitCode == 1 && run.out.empty());
    }
};

QTEST_GUILESS_MAIN(TraceAndRenderTest)
#include "TraceAndRenderTest.moc"
