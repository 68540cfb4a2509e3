#include "core/bake/Baker.h"
#include "core/bake/trees/SingleTreeBaker.h"
#include "core/base/Text.h"
#include "core/foliage/BranchSkeleton.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/formats/images/Images.h"
#include "core/formats/pack/PackFiles.h"
#include "core/formats/project/ProjectFile.h"
#include "core/runtime/plants/TreeLod.h"
#include "core/runtime/plants/Wind.h"
#include "preview/SingleTreeScene.h"
#include "tests/support/Cli.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestRenderer.h"
#include "tests/support/TreeFixtures.h"

#include <QPainter>

using namespace grandstand;

namespace {

constexpr glm::u8vec4 pureRed(255, 0, 0, 255);

bool isRed(Color color) {
    return color.r > 30 && color.r > 3 * color.g;
}

/// The tree with nothing but the sky behind it.
Pack againstTheSky(const Species& species, Season season = Season::Summer, double wind = 0) {
    Pack pack = singleTreeScene(
        SingleTreeBaker().bake(projectOf(species), {species.id, 0, season}, {.windStrength = wind}).value(), 0);
    pack.scenery.clear();
    return pack;
}

QPointF pixelOf(const Frame& frame, glm::vec3 point) {
    const glm::vec4 clip = frame.view.viewProjection(1) * glm::vec4(point, 1);
    return QPointF(1 + clip.x / clip.w, 1 - clip.y / clip.w) * frame.size.x / 2;
}

/// Of the pixels that are red in `picture` or inside one of `quads`, the share that are not both.
double mismatch(const QImage& picture, const Frame& frame, const std::vector<std::array<glm::vec3, 4>>& quads) {
    QImage expected(picture.size(), QImage::Format_RGB32);
    expected.fill(Qt::black);
    QPainter painter(&expected);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::red);
    for (const auto& quad : quads) {
        painter.drawPolygon(QPolygonF(
            {pixelOf(frame, quad[0]), pixelOf(frame, quad[1]), pixelOf(frame, quad[2]), pixelOf(frame, quad[3])}));
    }
    double either = 0;
    double one = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const int sides = (isRed(colorAt(picture, x, y)) ? 1 : 0) + (isRed(colorAt(expected, x, y)) ? 1 : 0);
            either += sides > 0 ? 1 : 0;
            one += sides == 1 ? 1 : 0;
        }
    }
    return one / either;
}

std::string typed(glm::vec3 point) {
    return formatNumber(point.x) + "," + formatNumber(point.y) + "," + formatNumber(point.z);
}

} // namespace

class TreesTest : public QObject {
    Q_OBJECT

    TestRenderer m_studio;
    TempFolder m_scratch;

    /// Plain red leaves 0.5 m square, each of them apart, with stems along +Y and faces all ways.
    Species redLeaves() const {
        Species species{{"red", "red"}};
        LeafGroup& group = species.leafGroups.add({{"group"}});
        group.rule = LeafRule::Table;
        group.size = 0.5;
        group.image = m_scratch.write("red.png", encodePng(Image(8, 8, pureRed)));
        for (int index = 0; index < 60; ++index) {
            group.leaves.add({{"leaf" + std::to_string(index)},
                              3.0F * evenDirection(index, 60) + 4.0F * worldUp,
                              worldUp,
                              evenDirection(index * 7 % 60, 60)});
        }
        return species;
    }

    double covered(const Shared<Pack>& pack, Frame frame) {
        frame.quality = Quality::Fast;
        Pack treeless = *pack;
        treeless.trees = {};
        const QImage sky = m_studio.render(share(treeless), frame);
        return shareThatDiffers(m_studio.render(pack, frame), sky);
    }

private slots:
    void traceLeavesAgreesWithThePicture_data() {
        QTest::addColumn<LeafFacing>("facing");
        QTest::addColumn<LeafTurning>("turning");
        QTest::addColumn<SpreadAxis>("axis");
        using enum LeafFacing;
        QTest::newRow("unguarded") << Fixed << LeafTurning{.guardAngle = 0} << SpreadAxis::Tree;
        QTest::newRow("to the edge") << Fixed << LeafTurning{.guardAngle = 35} << SpreadAxis::Tree;
        QTest::newRow("to the eye") << Fixed << LeafTurning{.guardAngle = 30, .reaim = Reaim::Eye} << SpreadAxis::Tree;
        QTest::newRow("redrawn") << Fixed << LeafTurning{.guardAngle = 40, .reaim = Reaim::Redraw} << SpreadAxis::Tree;
        QTest::newRow("eye") << Eye << LeafTurning{} << SpreadAxis::Tree;
        QTest::newRow("eye, upright") << Eye << LeafTurning{.upright = true} << SpreadAxis::Tree;
        QTest::newRow("screen, failing") << Screen << LeafTurning{.onlyFailing = true} << SpreadAxis::Tree;
        QTest::newRow("screen, upright, failing") << Screen << LeafTurning{true, 25, true} << SpreadAxis::Tree;
        QTest::newRow("pyramid") << Random << LeafTurning{false, 30, false, Reaim::Redraw, LeafSpread::Pyramid, 50, 15}
                                 << SpreadAxis::Tree;
        QTest::newRow("screen's cone") << Random << LeafTurning{false, 30, false, Reaim::Redraw, LeafSpread::Cone, 85}
                                       << SpreadAxis::Screen;
    }

    void traceLeavesAgreesWithThePicture() {
        QFETCH(LeafFacing, facing);
        QFETCH(LeafTurning, turning);
        QFETCH(SpreadAxis, axis);
        Species species = redLeaves();
        LeafGroup& group = species.leafGroups.edit(0);
        std::tie(group.facing, group.turning, group.spreadAxis) = std::tie(facing, turning, axis);
        VERIFY_OK(saveProject(projectOf(species), m_scratch.path("red.grandstand")));
        const Shared<Pack> pack = share(againstTheSky(species));
        for (const glm::vec3 eye : {glm::vec3(13, 6, 5), {-3, 17, -4}}) {
            const Frame frame{
                .view = {eye, {0, 4, 0}, 32}, .size = {500, 500}, .quality = Quality::Fast, .treeLevel = 0};
            RUN_CLI(trace, {"trace", m_scratch.path("red.grandstand"), "leaves", "--species", "red", "--eye",
                            typed(eye), "--target", "0,4,0"});
            std::vector<std::array<glm::vec3, 4>> quads;
            for (const CsvRecord& leaf : recordsIn(trace.out)) {
                const glm::vec3 anchor(leaf.number("x"), leaf.number("y"), leaf.number("z"));
                const glm::vec3 normal(leaf.number("nx"), leaf.number("ny"), leaf.number("nz"));
                const glm::vec3 up = 0.5F * glm::normalize(worldUp - normal * normal.y);
                const glm::vec3 half = glm::cross(up, normal) / 2.0F;
                quads.push_back({anchor - half, anchor + half, anchor + half + up, anchor - half + up});
            }
            QCOMPARE(quads.size(), 60U);
            VERIFY_WITHIN(mismatch(m_studio.render(pack, frame), frame, quads), 0, 0.02);
        }
    }

    void leavesSwayAsTheRuntimeSays() {
        Species species = redLeaves();
        species.sway = 3;
        species.leafGroups.edit(0).facing = LeafFacing::Screen;
        Pack pack = againstTheSky(species, Season::Summer, 1);
        const TreeRecord tree{{2, 0, -1}, 90};
        pack.trees = Records<TreeRecord>({tree});
        const Frame frame{.view = {{2, 4, 16}, {2, 4, 0}, 32},
                          .size = {500, 500},
                          .time = 3.3,
                          .quality = Quality::Fast,
                          .treeLevel = 0};
        const WindFrame wind = windAt(pack.scenarios[0].conditions, frame.time);
        const auto quadsIn = [&](const WindFrame& felt) {
            std::vector<std::array<glm::vec3, 4>> quads;
            for (const LeafRecord& leaf : pack.species[0].groups[0].leaves) {
                const glm::vec3 local = swayed(pack.species[0], tree, felt, leaf.anchor);
                const glm::vec3 at = tree.position + glm::vec3(local.z, local.y, -local.x);
                quads.push_back({at + glm::vec3(-0.25, 0, 0), at + glm::vec3(0.25, 0, 0), at + glm::vec3(0.25, 0.5, 0),
                                 at + glm::vec3(-0.25, 0.5, 0)});
            }
            return quads;
        };
        const QImage picture = m_studio.render(share(pack), frame);
        // Flutter shears each leaf by up to a fifth.
        QVERIFY(mismatch(picture, frame, quadsIn(wind)) < 0.2 && mismatch(picture, frame, quadsIn({})) > 0.4);
    }

    void parallelLeavesCollapseSideOnOnlyWithoutTheGuard() {
        Species species{{"flat"}};
        species.leafGroups.add({.count = 500,
                                .rule = LeafRule::Volume,
                                .size = 1,
                                .turning = {.spread = LeafSpread::Pyramid, .spreadAcross = 0, .spreadUp = 0}});
        for (const double guard : {0.0, 20.0}) {
            species.leafGroups.edit(0).turning.guardAngle = guard;
            const Shared<Pack> pack = share(againstTheSky(species));
            std::vector<double> shares;
            for (int step = 0; step < 24; ++step) {
                const glm::vec3 middle(0, 8, 0);
                shares.push_back(covered(
                    pack, {.view = {middle + 400.0F * facing(fullTurn * static_cast<float>(step) / 24), middle, 1.6F},
                           .size = {300, 300},
                           .treeLevel = 0}));
            }
            const double least = std::ranges::min(shares) / shares[0];
            qInfo("Guard %.0f°: side-on, the crown covers %.2f of what it does face-on.", guard, least);
            // A lone leaf keeps sin 20° of its area, and leaves that overlap keep more.
            QVERIFY(guard == 0 ? least < 0.05 : least > 0.342);
        }
    }

    void aChangeOfLevelKeepsTheCoveredPixels() {
        double worst = 0;
        for (const std::string_view name : presetNames) {
            for (const Season season : {Season::Summer, Season::Winter}) {
                const Shared<Pack> pack = share(againstTheSky(presetSpecies(name, "tree"), season));
                const TreeHull& hull = pack->species[0].hull;
                for (int level = 0; level < impostorLevel; ++level) {
                    // Where the change comes in a picture 720 high with a field of 40°, cut down to the tree.
                    const float distance = reachOf(hull) * 989 / levelStarts[level];
                    const int side = static_cast<int>(3 * levelStarts[level]);
                    for (const auto& [yaw, elevation] : {std::pair(20, 2), {100, 15}, {215, 30}, {290, 60}, {0, 90}}) {
                        Frame frame{.view = {hull.center + directionOf(yaw, elevation) * distance, hull.center,
                                             glm::degrees(2 * std::atan(static_cast<float>(side) / 2 / 989))},
                                    .size = {side, side},
                                    .treeLevel = level};
                        const double finer = covered(pack, frame);
                        frame.treeLevel = level + 1;
                        const double change = std::abs(covered(pack, frame) / finer - 1);
                        worst = std::max(worst, change);
                    }
                }
            }
        }
        qInfo("The greatest change is %.1f%%.", 100 * worst);
        QVERIFY(worst < 0.15);
    }

    void distanceChoosesTheLevel() {
        const Shared<Pack> pack = share(againstTheSky(presetSpecies("oak", "oak")));
        const TreeHull& hull = pack->species[0].hull;
        for (int level = 0; const float pixels : {150.0F, 100.0F, 50.0F, 20.0F}) {
            // The focal length is 200 / tan 10° pixels.
            Frame frame{.view = {hull.center + glm::vec3(0, 0, reachOf(hull) * 1134 / pixels), hull.center, 20},
                        .size = {400, 400}};
            const QImage chosen = m_studio.render(pack, frame);
            for (frame.treeLevel = 0; *frame.treeLevel <= impostorLevel; ++*frame.treeLevel) {
                QCOMPARE(m_studio.render(pack, frame) == chosen, frame.treeLevel == level);
            }
            ++level;
        }
    }

    void seasonsTurnAndDropTheLeaves() {
        const Species birch = presetSpecies("birch", "birch");
        const auto count = [&](Season season, int level, const auto& holds) {
            const Shared<Pack> pack = share(againstTheSky(birch, season));
            return countPixels(
                m_studio.render(pack,
                                {.view = singleTreeView(pack->species[0]), .size = {200, 200}, .treeLevel = level}),
                holds);
        };
        const auto green = [](Color color) { return color.g > color.r + 8 && color.g > color.b + 20; };
        const auto golden = [](Color color) { return color.r > color.g + 8 && color.g > color.b + 30; };
        for (const int level : {0, impostorLevel}) {
            const int summer = count(Season::Summer, level, green);
            QVERIFY(summer > 2000 && count(Season::Autumn, level, golden) > summer / 2);
            QVERIFY(count(Season::Autumn, level, green) < summer / 20 &&
                    count(Season::Winter, level, green) < summer / 50);
        }
    }

    void theGuardViewMarksTheFailingLeaves() {
        Species species = redLeaves();
        species.leafGroups.edit(0).facing = LeafFacing::Fixed;
        for (std::size_t leaf = 0; leaf < 60; ++leaf) {
            species.leafGroups.edit(0).leaves.edit(leaf).normal = {0, 0, 1};
        }
        const Shared<Pack> pack = share(againstTheSky(species));
        const auto marked = [&](glm::vec3 eye) {
            return countPixels(
                m_studio.render(pack,
                                {.view = {eye, {0, 4, 0}, 16}, .size = {300, 300}, .leaves = LeafDisplay::Guarded}),
                [](Color color) { return color.r > 2 * color.g; });
        };
        QVERIFY(marked({0, 4, 30}) == 0 && marked({30, 4, 0}) > 2000);
    }

    void anEyeInTheCrownOrAboveItSeesLeaves() {
        Species species = presetSpecies("oak", "oak");
        for (const LeafFacing facing : {LeafFacing::Eye, LeafFacing::Screen, LeafFacing::Random}) {
            species.leafGroups.edit(0).facing = facing;
            species.leafGroups.edit(0).turning.upright = true;
            const Shared<Pack> pack = share(againstTheSky(species));
            const glm::vec3 leaf = pack->species[0].groups[0].leaves[0].anchor;
            for (const View& view : {View{leaf, {0, 9, 0}}, View{{0, 40, 0}, {0, 0, 0}}}) {
                QVERIFY(covered(pack, {.view = view, .size = {120, 120}}) > 0.15);
            }
        }
    }

    void aReedShowsTheTipOfItsPictureAtItsOwnSize() {
        // The half at the tip is red.
        Image picture(16, 32, {0, 0, 255, 255});
        std::fill_n(picture.texels.begin(), 16 * 16, pureRed);
        for (const ReedDirection direction : {ReedDirection::Vertical, ReedDirection::Horizontal}) {
            Project project = sampleProject();
            project.scenarios.edit(0).windStrength = 0;
            ReedBed& bed = project.reeds.add({.image = m_scratch.write("reed.png", encodePng(picture)),
                                              .length = 2,
                                              .lengthVariation = 0,
                                              .direction = direction,
                                              .lift = 50,
                                              .amplitude = 0.4,
                                              .period = 4});
            bed.patches.add({{"one"}, {0, 0, 0}, 0});
            VERIFY_OK(writePack(*Baker().bake(project).value().pack, m_scratch.path("pack")));
            const Shared<Pack> pack = share(loadPack(m_scratch.path("pack")).value());
            const glm::vec3 along = direction == ReedDirection::Vertical ? worldUp : glm::vec3(1, 0, 0);
            const glm::vec3 half = glm::vec3(along.y, along.x, 0) / 2.0F;
            for (const double time : {0.0, 1.0, 2.0, 3.0}) {
                const Frame frame{
                    .view = {{0, 50, 9}, {0, 50, 0}, 30}, .size = {400, 400}, .time = time, .quality = Quality::Fast};
                const double swing = std::sin(fullTurn * (time / 4 + pack->reeds[0].billboards[0].phase / 256.0));
                const glm::vec3 tip = 50.0F * worldUp + along * static_cast<float>(2 * (1 - 0.2 * (1 + swing)));
                VERIFY_WITHIN(mismatch(m_studio.render(pack, frame), frame,
                                       {{tip - half, tip + half, tip + half - along, tip - half - along}}),
                              0, 0.04);
            }
        }
    }
};

QTEST_MAIN(TreesTest)
#include "TreesTest.moc"
