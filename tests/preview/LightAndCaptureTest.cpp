#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/match/Lighting.h"
#include "core/templates/Templates.h"
#include "preview/cameras/CameraCuts.h"
#include "preview/passes/InspectionOverlays.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/SimpleCrowd.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestRenderer.h"

using namespace grandstand;

namespace {

double brightnessOf(const QImage& picture) {
    return qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

const Pack::Camera& cameraCalled(const Pack& pack, std::string_view name) {
    return *std::ranges::find(pack.cameras, name, &Pack::Camera::name);
}

} // namespace

class LightAndCaptureTest : public QObject {
    Q_OBJECT

    TestRenderer m_studio;
    Baker m_baker;
    const Project m_project = findTemplate("league-ground")->build();
    const Shared<Pack> m_ground = m_baker.bake(m_project)->pack;

private slots:
    void tilesJoinIntoTheWholePicture() {
        const Frame frame{.view = {{0, 30, 90}}, .size = {2200, 300}, .time = 22};
        const auto offscreen = OffscreenRenderer::create();
        int tiles = 0;
        const auto joined = (*offscreen)->capture(m_ground, frame, [&](double) { return ++tiles > 0; });
        VERIFY_OK(joined);
        QCOMPARE(tiles, 2);
        QVERIFY(shareThatDiffers(*joined, m_studio.render(m_ground, frame)) < 0.003);
        QVERIFY((*offscreen)->capture(m_ground, frame, [](double) { return false; })->isNull());
    }

    void eachOptionOfRenderSetsItsPartOfTheFrame() {
        Project project = sampleProject();
        project.scenarios.add({{"closed", "closed doors"}}).attendance = 0;
        const TempFolder folder;
        VERIFY_OK(writePack(*Baker().bake(project)->pack, folder.path()));
        const Shared<Pack> pack = share(loadPack(folder.path()).value());
        const Frame plain{.view = viewOf(*pack, cameraCalled(*pack, "close"), 0, 0), .size = {320, 180}};
        const auto verify = [&](const char* option, const char* value, const auto& change) {
            Frame frame = plain;
            change(frame);
            const QImage picture = rendered(folder.path(), {"--camera", "close", "--size", "320x180", option, value});
            QVERIFY2(shareThatDiffers(picture, m_studio.render(pack, frame)) == 0, option);
            QVERIFY2(shareThatDiffers(picture, m_studio.render(pack, plain)) > 0.01, option);
        };
        verify("--time", "24", [](Frame& frame) { frame.time = 24; });
        verify("--mode", "goal", [&](Frame& frame) { frame.heldMode = modeCalled(*pack, "goal"); });
        verify("--quality", "fast", [](Frame& frame) { frame.quality = Quality::Fast; });
        verify("--only", "crowd", [](Frame& frame) { frame.onlyCrowd = true; });
        verify("--scenario", "closed doors", [](Frame& frame) { frame.scenario = 1; });
    }

    void atNightTheSkyIsDarkAndTheFieldIsLit() {
        const auto brightness = [&](glm::vec3 target, double hour) {
            return brightnessOf(
                m_studio.render(m_ground, {.view = {{0, 30, 5}, target, 30}, .size = {64, 36}, .hour = hour}));
        };
        QVERIFY(brightness({0, 200, -90}, 0) < 0.3 * brightness({0, 200, -90}, 12));
        QVERIFY(brightness({0, 0, 0}, 0) > 0.6 * brightness({0, 0, 0}, 12));
    }

    void aRoofShadesTheGroundAwayFromTheSun() {
        Pack pack = *m_ground;
        const glm::vec3 sun = lightingOf(pack.scenarios[0].conditions, pack.field()).sunDirection;
        const glm::vec3 spot(20, 0, 10);
        const Frame frame{.view = {spot + glm::vec3(0, 5, 0.1F), spot, 20}, .size = {64, 64}};
        const double open = brightnessOf(m_studio.render(m_ground, frame));
        const glm::vec3 middle = spot + sun * (15 / sun.y);
        Model roof;
        roof.parts.emplace_back().mesh.addQuad({middle + glm::vec3(-4, 0, -4), middle + glm::vec3(-4, 0, 4),
                                                middle + glm::vec3(4, 0, 4), middle + glm::vec3(4, 0, -4)},
                                               glm::u8vec4(255));
        pack.scenery.push_back({"roof", {}, share(std::move(roof))});
        QVERIFY(brightnessOf(m_studio.render(share(std::move(pack)), frame)) < 0.8 * open);
    }

    void aCameraThatChangesEndsIsWhereThePlayIs() {
        Project project = m_project;
        for (std::size_t index = 0; index < project.cameras.size(); ++index) {
            project.cameras.edit(index).changesEnds = true;
        }
        Pack pack = *m_baker.bake(project)->pack;
        // At the near end, through midfield to the far end, and back to just past halfway.
        pack.scenarios[0].match.ball = Records<BallKey>(std::vector<BallKey>{{0, {40, 0, 0}},
                                                                             {10, {-5, 0, 0}},
                                                                             {20, {-8, 0, 0}},
                                                                             {22, {-40, 0, 0}},
                                                                             {40, {10, 0, 0}},
                                                                             {50, {12, 0, 0}}});
        const Pack::Camera& camera = cameraCalled(pack, "behind the goal");
        const glm::vec3 own = camera.eye;
        QVERIFY(own.x > 52);
        QVERIFY(viewOf(pack, camera, 0, 15).eye == own);
        QVERIFY(viewOf(pack, camera, 0, 21).eye == own * glm::vec3(-1, 1, -1));
        QVERIFY(viewOf(pack, camera, 0, 60).eye == own * glm::vec3(-1, 1, -1));
        QVERIFY(viewOf(pack, cameraCalled(*m_ground, "behind the goal"), 0, 21).eye == own);
    }

    void theDirectorAimsAtAPlacedWaveButFollowsTheBallForAPlacedGoal() {
        Pack pack = *m_ground;
        MatchRecording& match = pack.scenarios[0].match;
        match.ball = Records<BallKey>(std::vector<BallKey>{{0, {50, 0, 0}}, {60, {50, 0, 0}}});
        match.events = Records<MatchEvent>(std::vector<MatchEvent>{
            {.time = 20, .place = {-60, 0}, .kind = EventKind::Goal, .team = TeamSide::Home, .placed = 1},
            {.time = 40, .place = {-30, 45}, .kind = EventKind::Wave, .placed = 1}});
        const Pack::Camera& director = cameraCalled(pack, "director");
        QVERIFY(viewOf(pack, director, 0, 20).eye.x > pack.fieldSize.x / 2);
        QVERIFY(glm::distance(viewOf(pack, director, 0, 43).target, glm::vec3(-30, pack.fieldLevel + 5, 45)) < 1e-3F);
    }

    void theDirectorCutsToTheEndThatCelebrates() {
        for (const TeamSide scorer : {TeamSide::Home, TeamSide::Away}) {
            Project project = m_project;
            project.scenarios.edit(0).events.edit(0) = {{"goal"}, 20, EventKind::Goal, scorer};
            const Shared<Pack> pack = m_baker.bake(project)->pack;
            const Pack::Camera& director = cameraCalled(*pack, "director");
            QVERIFY(viewOf(*pack, director, 0, 10).eye == glm::vec3(director.eye));
            const QImage picture = m_studio.render(pack, {.view = viewOf(*pack, director, 0, 24),
                                                          .size = {160, 90},
                                                          .time = 24,
                                                          .quality = Quality::Fast,
                                                          .onlyCrowd = true,
                                                          .inspection = Inspection::Modes,
                                                          .marks = marksOfGoal(*pack)});
            const int cheering = countPixels(picture, [](Color color) { return color.g > 2 * color.r; });
            const int others = countPixels(picture, [](Color color) { return color.r > 2 * color.g; });
            QVERIFY2(cheering > 160 * 90 / 5 && cheering > 4 * others,
                     qPrintable(QString("%1 %2").arg(cheering).arg(others)));
        }
    }

private:
    /// Green for the mode "goal", and red for the rest.
    static std::vector<Color> marksOfGoal(const Pack& pack) {
        std::vector<Color> marks;
        for (const Pack::Mode& mode : pack.crowd.modes) {
            marks.push_back(mode.name == "goal" ? rgb(0x00ff00) : rgb(0xff0000));
        }
        return marks;
    }
};

QTEST_MAIN(LightAndCaptureTest)
#include "LightAndCaptureTest.moc"
