#include "core/edit/trees/Planting.h"
#include "core/foliage/BranchGrowth.h"
#include "core/foliage/LeafPlacement.h"
#include "core/foliage/ReedBeds.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/runtime/drawing/PlainQuads.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/plants/TreeLod.h"
#include "core/runtime/plants/Wind.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TreeFixtures.h"

#include <rapidcheck.h>

// What fills a space: leaves in volumes and tables, reeds in patches, and trees on the ground.

using namespace grandstand;

namespace {

double levelGround(glm::dvec2 /*place*/) {
    return 0;
}

std::vector<LeafRecord> leavesOf(const LeafGroup& group, const Species& species = {}) {
    return placeLeaves(species, buildSkeleton(species), group, 4);
}

double between(double low, double high) {
    return glm::mix(low, high, *rc::gen::resize(100, rc::gen::inRange(0, 101)) / 100.0);
}

/// How far `point` lies outside the group's volume, in metres. Negative inside.
double outside(const LeafGroup& group, glm::dvec3 point) {
    point -= group.center;
    const double fromAxis = std::hypot(point.x, point.z);
    switch (group.volume) {
    case LeafVolume::Sphere:
        return glm::length(point) - group.radius;
    case LeafVolume::Ellipsoid:
        return glm::length(point / group.radii) - 1;
    case LeafVolume::Cylinder:
        return std::max(fromAxis - group.radius, std::abs(point.y) - group.height / 2);
    default:
        return std::max(fromAxis - group.radius * (0.5 - point.y / group.height), -point.y - group.height / 2);
    }
}

/// Pearson's statistic for counts that should all be equal.
double chiSquare(const std::vector<int>& counts, double total) {
    const double due = total / static_cast<double>(counts.size());
    double sum = 0;
    for (const int count : counts) {
        sum += (count - due) * (count - due) / due;
    }
    return sum;
}

double shareOfAnchors(const std::vector<LeafRecord>& leaves, const std::function<bool(glm::vec3)>& holds) {
    return static_cast<double>(std::ranges::count_if(leaves, holds, &LeafRecord::anchor)) /
           static_cast<double>(leaves.size());
}

} // namespace

class LeavesAndPlantingTest : public QObject {
    Q_OBJECT

private slots:
    void volumesHoldExactlyTheirLeaves() {
        QVERIFY(rc::check([] {
            LeafGroup group{{newId()}, *rc::gen::inRange(0, 3000)};
            group.rule = *rc::gen::element(LeafRule::Volume, LeafRule::Curves);
            group.volume = static_cast<LeafVolume>(between(0, 3.99));
            group.center = {between(-9, 9), between(0, 20), between(-9, 9)};
            group.radius = between(0.1, 10);
            group.height = between(0.1, 20);
            group.radii = {between(0.1, 9), between(0.1, 9), between(0.1, 9)};
            group.hollowness = *rc::gen::element(0.0, 0.5, 1.0);
            for (AxisCurve& curve : group.curves) {
                curve = {static_cast<CurveShape>(between(0, 3.99)), between(-1, 1), between(0.05, 4)};
            }
            const std::vector<LeafRecord> leaves = leavesOf(group);
            RC_ASSERT(std::ssize(leaves) == group.count);
            for (const LeafRecord& leaf : leaves) {
                RC_ASSERT(outside(group, leaf.anchor) < 1e-3);
                RC_ASSERT(group.rule == LeafRule::Curves || group.hollowness < 1 ||
                          outside(group, leaf.anchor) > -1e-3);
            }
        }));
    }

    void leavesLieExactlyOnTheirVectors() {
        QVERIFY(rc::check([] {
            Species fan{{"fan"}};
            double metres = 0;
            for (int index = *rc::gen::inRange(1, 12); index > 0; --index) {
                metres += fan.branches
                              .add({{newId()},
                                    {},
                                    1,
                                    {between(-5, 5), between(0, 5), 0},
                                    between(-180, 180),
                                    between(-90, 90),
                                    between(0.1, 9)})
                              .length;
            }
            const LeafGroup group{
                .count = *rc::gen::inRange(0, 2000), .perMetre = *rc::gen::element(0.0, 7.5), .start = between(0, 1)};
            const std::vector<LeafRecord> leaves = leavesOf(group, fan);
            RC_ASSERT(std::ssize(leaves) == (group.perMetre > 0 ? std::lround(7.5 * metres) : group.count));
            for (const LeafRecord& leaf : leaves) {
                const Branch& branch = fan.branches[leaf.branch];
                const glm::dvec2 angles = glm::radians(glm::dvec2(branch.azimuth, branch.elevation));
                const glm::dvec3 direction(std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
                                           std::cos(angles.x) * std::cos(angles.y));
                const glm::dvec3 offset = glm::dvec3(leaf.anchor) - branch.origin;
                const double along = glm::dot(offset, direction);
                RC_ASSERT(glm::distance(offset, direction * along) < 1e-4);
                RC_ASSERT(along > group.start * branch.length - 1e-4 && along < branch.length + 1e-4);
            }
        }));
    }

    void aSphereIsUniform() {
        QVERIFY(rc::check([] {
            const double hollow = *rc::gen::element(0.0, 0.0, 0.6);
            const LeafGroup group{{std::to_string(*rc::gen::arbitrary<int>())}, 6400, {}, LeafRule::Volume};
            LeafGroup sphere = group;
            sphere.hollowness = hollow;
            // Cells of equal volume: 4 shells, 5 bands of height and 16 sectors.
            std::vector<int> counts(320);
            for (const LeafRecord& leaf : leavesOf(sphere)) {
                const glm::dvec3 point = (glm::dvec3(leaf.anchor) - sphere.center) / sphere.radius;
                const double shell =
                    (std::pow(glm::length(point), 3) - std::pow(hollow, 3)) / (1 - std::pow(hollow, 3));
                const glm::ivec3 cell(glm::clamp(glm::dvec3(shell, (glm::normalize(point).y + 1) / 2,
                                                            std::atan2(point.x, point.z) / fullTurn + 0.5),
                                                 0.0, 0.99999) *
                                      glm::dvec3(4, 5, 16));
                ++counts.at((cell.x * 5 + cell.y) * 16 + cell.z);
            }
            // With 319 degrees of freedom, 490 is passed about once in 10^9 times.
            RC_ASSERT(chiSquare(counts, 6400) < 490);
        }));
    }

    void eachAxisFollowsItsOwnCurve() {
        LeafGroup group{.count = 20000,
                        .rule = LeafRule::Curves,
                        .volume = LeafVolume::Cylinder,
                        .center = {0, 0, 0},
                        .radius = 1,
                        .height = 2};
        group.curves = {{{CurveShape::Bell, 0.1, 0.25}, {CurveShape::Linear, -1, 2}, {CurveShape::SplitBell, 0, 0.5}}};
        const std::vector<LeafRecord> leaves = leavesOf(group);
        // The bell's deviation is 0.1. Three quarters of a triangle lie in its wider half. The humps lie at ±0.3.
        VERIFY_WITHIN(shareOfAnchors(leaves, [](glm::vec3 at) { return std::abs(at.x - 0.1F) < 0.1F; }), 0.683, 0.012);
        VERIFY_WITHIN(shareOfAnchors(leaves, [](glm::vec3 at) { return at.y < 0; }), 0.75, 0.012);
        VERIFY_WITHIN(shareOfAnchors(leaves, [](glm::vec3 at) { return std::abs(std::abs(at.z) - 0.3F) < 0.1F; }),
                      0.683, 0.012);
        VERIFY_WITHIN(shareOfAnchors(leaves, [](glm::vec3 at) { return at.x > 0.1F && at.y < 0 && at.z > 0; }),
                      0.75 / 4, 0.012);
    }

    void aFrozenGroupKeepsItsLeaves() {
        Species birch = presetSpecies("birch", "birch");
        const Pack::LeafGroup before = builtTree(birch).groups[0];
        VERIFY_OK(freezeLeaves(Species(birch), birch.leafGroups.edit(0)));
        birch.seed = 12;
        const Pack::LeafGroup after = builtTree(birch).groups[0];
        QCOMPARE(before.leaves.size(), 1300U);
        QVERIFY(after.leaves.size() == before.leaves.size() && after.corners.size() == 0);
        for (std::size_t index = 0; const LeafRecord& leaf : after.leaves) {
            const LeafRecord& was = before.leaves[index++];
            VERIFY_WITHIN(glm::distance(leaf.anchor, was.anchor), 0, 0.001);
            VERIFY_WITHIN(glm::distance(unpackDirection(leaf.normal), unpackDirection(was.normal)), 0, 0.002);
            QVERIFY(leaf.size == was.size && leaf.tint == was.tint);
        }
        birch.leafGroups.edit(0).leaves.edit(7).corners[2] = rgb(0x804020);
        QVERIFY(builtTree(birch).groups[0].corners[7].colors[2] == glm::u8vec4(0x80, 0x40, 0x20, 255));
        LeafGroup swarm{.count = 100'001, .rule = LeafRule::Volume};
        VERIFY_REFUSED(freezeLeaves({}, swarm), "100001", "100000");
    }

    void coarserLevelsAndLeanerSeasonsShowSubsets() {
        for (std::size_t slot = 0; slot < 500; ++slot) {
            const std::size_t leaf = leafInSlot(slot, 2);
            QVERIFY(leaf / 4 == slot && leafInSlot(leaf / 2, 1) == leaf);
        }
        int shown = 0;
        for (std::size_t leaf = 0; leaf < 1000; ++leaf) {
            QVERIFY(isInSeason(leaf, 1) && !isInSeason(leaf, 0) && (isInSeason(leaf, 0.7) || !isInSeason(leaf, 0.3)));
            shown += isInSeason(leaf, 0.3) ? 1 : 0;
        }
        VERIFY_WITHIN(shown, 300, 3);
    }

    void reedsAreCroppedAndNeverStretched() {
        QVERIFY(rc::check([] {
            ReedBed bed{.length = between(0.1, 9),
                        .direction = *rc::gen::element(ReedDirection::Vertical, ReedDirection::Horizontal),
                        .yaw = between(-180, 180),
                        .amplitude = between(0, 1),
                        .period = between(0.2, 9)};
            bed.patches.add({{"patch"}, {between(-50, 50), 1, 3}, 1.5});
            const ReedBillboards billboards = growReeds(bed, {.aspect = 0.5}, levelGround);
            const double time = between(0, 5000);
            const WindFrame wind = windAt({.windStrength = between(0, 1), .windDirection = between(0, 360)}, time);
            RC_ASSERT(billboards.billboards.size() > 0U);
            for (const ReedRecord& reed : billboards.billboards) {
                const glm::vec3 eye = reed.base + *rc::gen::element(worldUp, glm::vec3(0), glm::vec3(9, 4, -3));
                const PlainQuad quad = quadOf(billboards, reed, time, wind, eye);
                const std::array<glm::vec3, 4>& corners = quad.corners;
                const float shown = quad.bottom - quad.top;
                const double whole = bed.length * reed.size / 255;
                RC_ASSERT(std::abs(glm::distance(corners[0], corners[3]) - shown * whole) < 1e-4);
                RC_ASSERT(std::abs(glm::distance(corners[0], corners[1]) - whole / 2) < 1e-4);
                RC_ASSERT(glm::distance((corners[0] + corners[1]) / 2.0F, reed.base) < 1e-4F);
                const double swing = std::sin(2 * std::numbers::pi * (time / bed.period + reed.phase / 256.0));
                RC_ASSERT(std::abs(shown - (1 - bed.amplitude * (1 + swing) / 2)) < 1e-5);
                RC_ASSERT(bed.direction == ReedDirection::Vertical || corners[3].y == corners[0].y);
            }
        }));
    }

    void overlappingPatchesAreNoDenser() {
        ReedBed bed{.density = 4};
        bed.patches.add({{"large"}, {-3, 0, 2}, 20});
        const ReedBillboards one = growReeds(bed, {}, levelGround);
        VERIFY_WITHIN(static_cast<double>(one.billboards.size()), 4 * 400 * halfTurn, 40);
        bed.patches.add({{"within"}, {0, 0, 0}, 9});
        QCOMPARE(growReeds(bed, {}, levelGround).billboards.size(), one.billboards.size());
    }

    void plantingKeepsItsSpacingAndOffTheGround() {
        QVERIFY(rc::check([] {
            Project project = sampleProject();
            project.trees = {};
            const Planting settings{.spacing = between(3, 12),
                                    .scale = 2,
                                    .scaleVariation = 0.25,
                                    .variant = 4,
                                    .variants = 3,
                                    .brush = 20,
                                    .margin = 1};
            const Planter planter(project, settings);
            for (std::uint32_t dab = 0; dab < 3; ++dab) {
                must(planter.scatter(project, {between(-10, 10), 0, -45}, dab));
            }
            RC_ASSERT(project.trees.size() > 1U);
            for (const Tree& tree : project.trees) {
                // The run-off ends at z = -39, and the block covers 5.2 x 2.4 m from z = -40.
                RC_ASSERT(tree.position.z < -40);
                RC_ASSERT(glm::distance(glm::dvec2(tree.position.x, tree.position.z),
                                        glm::clamp(glm::dvec2(tree.position.x, tree.position.z), {-2.6, -42.4},
                                                   {2.6, -40})) > 0.99);
                RC_ASSERT(tree.scale >= 1.5 && tree.scale <= 2.5 && tree.variant >= 4 && tree.variant <= 6);
                for (const Tree& other : project.trees) {
                    RC_ASSERT(&other == &tree || glm::distance(other.position, tree.position) >= settings.spacing);
                }
            }
        }));
    }

    void theFirstTreeOfASpeciesIsItsFirstVariant() {
        Project project = sampleProject();
        project.trees = {};
        VERIFY_OK(Planter(project, {.spacing = 5, .variant = 7, .variants = 30})
                      .plantLine(project, {100, 0, 0}, {130, 0, 0}, 1));
        QCOMPARE(project.trees[0].variant, 7);
        for (const Tree& tree : project.trees) {
            QVERIFY(tree.variant >= 7 && tree.variant < 7 + 30);
        }
        QVERIFY(project.trees[1].variant != 7 || project.trees[2].variant != 7);
    }

    void aLineSkipsTheFieldAndReedsStopAtIt() {
        Project project = sampleProject();
        const Planter planter(project, {.spacing = 10, .reedBrush = 4});
        // Trunks keep 3 m from the run-off, which ends at x = ±57.5.
        QCOMPARE(planter.plantLine(project, {-100, 0, 0}, {100, 0, 0}, 1).value().size(), 8U);
        QVERIFY(project.trees[5].position == glm::dvec3(70, 0, 0));
        VERIFY_REFUSED(planter.plant(project, {0, 0, 0}, 2), "keep off");
        VERIFY_OK(Planter(project, {.keepOff = false}).plant(project, {0, 0, 0}, 2));
        planter.removeTrees(project, {90, 0, 0});
        QCOMPARE(project.trees.size(), 7U);

        for (const double x : {0.0, 59.0, 80.0, 80.5}) {
            VERIFY_OK(planter.addReeds(project, {x, 0, 0}));
        }
        QCOMPARE(project.reeds[0].patches.size(), 2U);
        QCOMPARE(project.reeds[0].patches[0].radius, 1.5);
        planter.removeReeds(project, {78, 0, 0});
        QCOMPARE(project.reeds[0].patches.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(LeavesAndPlantingTest)
#include "LeavesAndPlantingTest.moc"
