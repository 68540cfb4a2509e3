// A ground that is moved and turned as a whole, with its field, plays and looks the same.
#include "core/bake/Baker.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BowlBuilding.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/StandDrawing.h"
#include "core/formats/pack/PackFiles.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/templates/Templates.h"
#include "preview/cameras/CameraCuts.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestRenderer.h"

using namespace grandstand;

namespace {

const Motion farMotion{.shift = {640, 0, -410}, .turn = 115};

glm::vec3 afterFarMotion(glm::vec3 point) {
    return placement(farMotion.shift, glm::radians(115.0F)) * glm::vec4(point, 1);
}

Project withFieldMoved(Project project) {
    const Schema& schema = schemaOf<Field>();
    const Id id = project.field->id;
    return setParameter(project, id, *schema.parameter("center"), glm::dvec2(640, -410))
        .and_then([&] { return setParameter(project, id, *schema.parameter("yaw"), farMotion.turn); })
        .map([&] { return project; })
        .value();
}

Project withStandsMoved(Project project, const Motion& motion) {
    std::vector<Id> ids;
    std::ranges::transform(project.stands.items(), std::back_inserter(ids), &Item::id);
    return moveItems(project, ids, motion).map([&] { return project; }).value();
}

std::vector<Spectator> spectatorsIn(const Pack& pack, double time, glm::vec3 eye, std::optional<int> mode = {}) {
    const Pack::Scenario& played = pack.scenarios[0];
    CrowdPlayer player(pack.crowd);
    std::vector<Spectator> all;
    forEachSpectator(
        pack.crowd,
        player.evaluate({{*played.match.events, {}, *played.match.ball}, played.conditions, time, eye, mode}),
        std::nullopt, [&](const Pack::Block&, int, const SeatRecord&, const Spectator& each) { all.push_back(each); });
    return all;
}

/// The greatest distance between a block of `moved` and where the motion takes its twin, with a metre for a degree.
double blocksAstray(const Project& home, const Project& moved) {
    double worst = home.stands.size() == moved.stands.size() && !home.stands.empty() ? 0 : 1e9;
    for (std::size_t stand = 0; stand < home.stands.size() && worst < 1; ++stand) {
        for (std::size_t index = 0; const Block& block : home.stands[stand].blocks) {
            const Block& twin = moved.stands[stand].blocks[index++];
            worst = std::max({worst, twin.name == block.name && twin.rise == block.rise ? 0.0 : 1e9,
                              glm::distance(glm::dvec3(afterFarMotion(block.position)), twin.position),
                              std::abs(std::remainder(twin.yaw - block.yaw - farMotion.turn, 360))});
        }
    }
    return worst;
}

} // namespace

class MovedFieldTest : public QObject {
    Q_OBJECT

    TestRenderer m_studio;

    /// Trees are left out, since each takes its phase in the wind from its place.
    static Project treeless(const char* name) {
        Project project = findTemplate(name)->build();
        project.trees = {};
        project.reeds = {};
        return project;
    }

private slots:
    void everySpectatorDoesTheSame() {
        Project project = treeless("league-ground");
        project.crowd.edit().restDirection = RestDirection::Center;
        for (const GazeTarget target : {GazeTarget::Center, GazeTarget::Zone, GazeTarget::Ball, GazeTarget::Carrier}) {
            project.crowd.edit().gazeTarget = target;
            const Bake home = Baker().bake(project, {.pictures = false}).value();
            const Bake moved =
                Baker().bake(withFieldMoved(withStandsMoved(project, farMotion)), {.pictures = false}).value();
            QCOMPARE(moved.problems.size(), home.problems.size());
            for (const std::optional<int> mode : {std::optional<int>(), std::optional(home.pack->crowd.waveMode)}) {
                const std::vector<Spectator> expected = spectatorsIn(*home.pack, 17, {}, mode);
                const std::vector<Spectator> actual = spectatorsIn(*moved.pack, 17, {}, mode);
                QVERIFY(actual.size() == expected.size() && actual.size() > 10000);
                for (std::size_t seat = 0; seat < actual.size(); ++seat) {
                    VERIFY_WITHIN(glm::distance(actual[seat].position, afterFarMotion(expected[seat].position)), 0,
                                  0.01);
                    VERIFY_WITHIN(wrapAngle(actual[seat].yaw - expected[seat].yaw - glm::radians(115.0F)), 0, 0.001);
                    VERIFY_WITHIN(actual[seat].height, expected[seat].height, 0.01);
                }
            }
        }
    }

    void everyCameraShowsTheSame_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("outdoors") << "league-ground";
        QTest::newRow("indoors") << "indoor-arena";
    }

    void everyCameraShowsTheSame() {
        QFETCH(QString, name);
        const Project project = treeless(qPrintable(name));
        const Shared<Pack> home = Baker().bake(project)->pack;
        const TempFolder scratch;
        VERIFY_OK(writePack(*Baker().bake(withFieldMoved(withStandsMoved(project, farMotion)))->pack, scratch.path()));
        const Shared<Pack> moved = share(loadPack(scratch.path()).value());
        const auto picturesOf = [&](const Shared<Pack>& pack) {
            std::vector<QImage> pictures;
            for (const Pack::Camera& camera : pack->cameras) {
                for (const auto& [time, hour] : {std::pair(19.0, 15.0), {24.0, 23.0}}) {
                    const View view = viewOf(*pack, camera, 0, time);
                    pictures.push_back(
                        m_studio.render(pack, {.view = view, .size = {320, 180}, .time = time, .hour = hour}));
                }
            }
            return pictures;
        };
        const std::vector<QImage> expected = picturesOf(home);
        QVERIFY(!home->cameras.empty() && moved->cameras.size() == home->cameras.size());
        for (std::size_t index = 0; const QImage& picture : picturesOf(moved)) {
            int differing = 0;
            for (int pixel = 0; pixel < 320 * 180; ++pixel) {
                const glm::ivec3 apart = glm::abs(glm::ivec3(colorAt(picture, pixel % 320, pixel / 320)) -
                                                  glm::ivec3(colorAt(expected[index], pixel % 320, pixel / 320)));
                differing += std::max({apart.r, apart.g, apart.b}) > 24 ? 1 : 0;
            }
            ++index;
            VERIFY_WITHIN(differing / (320.0 * 180), 0, 0.01);
        }
    }

    void standsFarFromTheFieldHaveTheWaveThatTheyWouldHaveRoundIt() {
        Project project = findTemplate("empty")->build();
        for (const double z : {-40, 40}) {
            addStand(project, blocksAlongLines({}, std::array<glm::dvec2, 2>{{{-64, z}, {64, z}}})).value();
        }
        const Shared<Pack> home = Baker().bake(project, {.pictures = false})->pack;
        for (const glm::dvec3 shift : {glm::dvec3(200, 0, 200), {-150, 0, 0}}) {
            const Shared<Pack> far = Baker().bake(withStandsMoved(project, {shift}), {.pictures = false})->pack;
            QVERIFY(home->crowd.seats.size() > 1000 && far->crowd.seats.size() == home->crowd.seats.size());
            VERIFY_WITHIN(far->crowd.waveLap, home->crowd.waveLap, 0.01);
            for (std::size_t seat = 0; seat < home->crowd.seats.size(); ++seat) {
                VERIFY_WITHIN(far->crowd.seats[seat].wave, home->crowd.seats[seat].wave, 2);
            }
        }
    }

    void whatIsBuiltGoesRoundTheField() {
        Project home = findTemplate("empty")->build();
        Project moved = withFieldMoved(home);
        const BowlSettings bowl = bowlSettingsFor(home);
        Project homeBowl = home;
        Project movedBowl = moved;
        VERIFY_OK(buildBowl(homeBowl, bowl));
        VERIFY_OK(buildBowl(movedBowl, bowl));
        VERIFY_WITHIN(blocksAstray(homeBowl, movedBowl), 0, 0.01);
        VERIFY_WITHIN(glm::distance(glm::vec3(called(movedBowl.cameras, "broadcast").eye),
                                    afterFarMotion(called(homeBowl.cameras, "broadcast").eye)),
                      0, 0.01);

        const auto build = [](Project& project, const auto& placed) {
            const std::array<glm::dvec2, 2> line{inPlan(placed({41, 0, -42})), inPlan(placed({10, 0, -42}))};
            const Id stand = addStand(project, blocksAlongLines({}, line, project.field->center)).value();
            addMirrored(project, std::array{stand}, Mirror::Z, nullptr).value();
            addMirrored(project, std::array{stand}, Mirror::X, nullptr).value();
            addBlockAt(project, {}, inPlan(placed({65, 0, 3}))).value();
        };
        build(home, [](glm::vec3 point) { return point; });
        build(moved, [](glm::vec3 point) { return afterFarMotion(point); });
        VERIFY_WITHIN(blocksAstray(home, moved), 0, 0.01);
    }

    void seatsAreOnThePitchWhereThePitchIs() {
        Project project = findTemplate("empty")->build();
        addBlockAt(project, {}, inPlan(afterFarMotion({50, 0, 0}))).value();
        const auto complains = [](const Project& checked) {
            return std::ranges::any_of(Baker().bake(checked, {.pictures = false})->problems,
                                       [](const Problem& each) { return each.message.ends_with("on the pitch."); });
        };
        QVERIFY(!complains(project));
        QVERIFY(complains(withFieldMoved(project)));
    }
};

QTEST_MAIN(MovedFieldTest)
#include "MovedFieldTest.moc"
