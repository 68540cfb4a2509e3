#include "core/foliage/BranchGrowth.h"

#include "core/foliage/BarkMesh.h"
#include "core/foliage/LeafPlacement.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TreeFixtures.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

std::vector<LeafRecord> leavesOf(const Species& species) {
    return placeLeaves(species, buildSkeleton(species), species.leafGroups[0], 4);
}

std::vector<int> countsOf(const Species& species) {
    std::vector<int> counts(species.branches.size());
    for (const LeafRecord& leaf : leavesOf(species)) {
        ++counts.at(leaf.branch);
    }
    return counts;
}

/// Eyes all round, near and far, straight above and below, along the axes, and in the crown.
std::vector<glm::vec3> eyesAround() {
    std::vector<glm::vec3> eyes{{0, 60, 0}, {0, -60, 0}, {60, 3, 0}, {0, 3, 60}, {0.5F, 9, 0.5F}};
    for (int index = 0; index < 40; ++index) {
        eyes.push_back(evenDirection(index, 40) * (index % 2 == 0 ? 14.0F : 400.0F));
    }
    return eyes;
}

Pack::LeafGroup bakedGroup(const Species& species) {
    return builtTree(species).groups[0];
}

double degreesFromEdgeOn(glm::vec3 normal, glm::vec3 toEye) {
    return glm::degrees(std::asin(std::min(1.0F, std::abs(glm::dot(normal, glm::normalize(toEye))))));
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

    Species m_tree;

private slots:
    void everyVariantHasTheWoodThatATableOfLeavesFits() {
        Species oak = presetSpecies("oak", "oak");
        const auto lastTip = [&](int variant) { return buildSkeleton(grown(oak, variant)).back().at(1); };
        QVERIFY(lastTip(2) != lastTip(0));
        oak.leafGroups.edit(0).rule = LeafRule::Table;
        QCOMPARE(lastTip(2), lastTip(0));
    }

    void init() { m_tree = sampleProject().species[0]; }

    void aThousandLeavesOnSevenBranches() {
        Species fan{{"fan"}};
        fan.leafGroups.add({{"leaves"}, 1000, LeafSharing::Equal});
        for (int index = 0; index < 7; ++index) {
            fan.branches.add({{std::to_string(index)}}).length = 1 + index;
        }
        QVERIFY(countsOf(fan) == (std::vector{143, 143, 143, 143, 143, 143, 142}));
        // 1000 x length / 28 has the remainders 5, 3, 1, 6, 4, 2 and 0 sevenths.
        fan.leafGroups.edit(0).sharing = LeafSharing::ByLength;
        QVERIFY(countsOf(fan) == (std::vector{36, 71, 107, 143, 179, 214, 250}));
    }

    void sharesAddUpAndEachIsWithinOneOfItsDue() {
        QVERIFY(rc::check([] {
            const int total = *rc::gen::inRange(0, 1'000'001);
            std::vector<double> weights{0.1};
            double sum = 0.1;
            for (const int tenths : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 30))) {
                sum += weights.emplace_back(tenths / 10.0);
            }
            const std::vector<int> shares = shareOut(total, weights);
            int given = 0;
            for (std::size_t index = 0; index < weights.size(); ++index) {
                RC_ASSERT(std::abs(shares[index] - total * weights[index] / sum) < 1);
                given += shares[index];
            }
            RC_ASSERT(given == total);
        }));
    }

    void leavesRunEvenlyFromTheStartToTheTip() {
        const std::vector<LeafRecord> leaves = leavesOf(m_tree);
        QVERIFY(countsOf(m_tree) == (std::vector{0, 20, 10}));
        for (int leaf = 0; leaf < 20; ++leaf) {
            VERIFY_WITHIN(glm::distance(leaves[leaf].anchor, {2 * (0.25 + 0.75 * leaf / 19), 3, 0}), 0, 1e-5);
        }
        for (int leaf = 0; leaf < 10; ++leaf) {
            VERIFY_WITHIN(glm::distance(leaves[20 + leaf].anchor, {1, 3, 0.25 + 0.75 * leaf / 9}), 0, 1e-5);
        }
        m_tree.leafGroups.edit(0).count = 1;
        VERIFY_WITHIN(glm::distance(leavesOf(m_tree).at(0).anchor, {2, 3, 0}), 0, 1e-5);
    }

    void leavesAndChildrenFollowABentBranch() {
        // A parabola over the 2 m limb, 0.5 m high in the middle.
        m_tree.branches.edit(1).bend = 1;
        const std::vector<LeafRecord> leaves = leavesOf(m_tree);
        QCOMPARE(leaves.size(), 30U);
        for (const LeafRecord& leaf : leaves) {
            VERIFY_WITHIN(leaf.anchor.y, 3.5 - std::pow(leaf.anchor.x - 1, 2) / 2, 1e-5);
        }
    }

    void scatterAndSplayKeepTheirMeasures() {
        const std::vector<LeafRecord> onWood = leavesOf(m_tree);
        m_tree.leafGroups.edit(0).scatter = 0.5;
        const std::vector<LeafRecord> scattered = leavesOf(m_tree);
        float furthest = 0;
        for (int leaf = 0; leaf < 20; ++leaf) {
            furthest = std::max(furthest, glm::distance(onWood[leaf].anchor, scattered[leaf].anchor));
            VERIFY_WITHIN(glm::degrees(std::acos(unpackDirection(scattered[leaf].stem).x)), 55, 1.5);
        }
        QVERIFY(furthest > 0.4F && furthest <= 0.5F);
    }

    void theOrderOfBranchesDoesNotMatterAndLoopsEnd() {
        std::ranges::reverse(m_tree.branches.ownItems());
        VERIFY_WITHIN(glm::distance(buildSkeleton(m_tree)[0].at(1), {1, 3, 1}), 0, 1e-5);
        m_tree.branches.edit(2).parent = "twig";
        QCOMPARE(leavesOf(m_tree).size(), 30U);
    }

    void aNewBranchReshufflesNoOtherLeaf() {
        const std::vector<LeafRecord> before = leavesOf(m_tree);
        QCOMPARE(before.size(), 30U);
        m_tree.branches.add({{"new"}, "trunk"}).length = 1;
        std::ranges::rotate(m_tree.branches.ownItems(), m_tree.branches.ownItems().end() - 1);
        m_tree.leafGroups.edit(0).count = 40;
        const std::vector<LeafRecord> after = leavesOf(m_tree);
        for (std::size_t leaf = 0; leaf < before.size(); ++leaf) {
            const LeafRecord& now = after.at(leaf + 10);
            QVERIFY(now.anchor == before[leaf].anchor && now.normal == before[leaf].normal &&
                    now.size == before[leaf].size && now.sprite == before[leaf].sprite);
        }
    }

    void barkWrapsTheBranchesButNotTheGhosts() {
        m_tree.branches.edit(2).ghost = true;
        const Mesh bark = buildBark(m_tree, buildSkeleton(m_tree), 0);
        Bounds bounds;
        for (const Vertex& vertex : bark.vertices) {
            bounds.add(vertex.position);
        }
        VERIFY_WITHIN(bounds.high.x, 2, 1e-3);
        VERIFY_WITHIN(bounds.low.y, 0, 1e-4);
        QVERIFY(bounds.high.z > 0.2F && bounds.high.z < 0.4F);
        QVERIFY(std::ranges::max(bark.indices) == bark.vertices.size() - 1);
        QVERIFY(buildBark(m_tree, buildSkeleton(m_tree), 0.2F).indices.size() < bark.indices.size() / 2);
        QCOMPARE(countsOf(m_tree)[2], 10);
    }

    void noLeafIsEdgeOnFromAnyEye() {
        QVERIFY(rc::check([] {
            const auto either = [] { return *rc::gen::arbitrary<bool>(); };
            const auto upTo = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); };
            Species flock{{"flock"}, upTo(1000)};
            flock.leafGroups.add({.count = 25,
                                  .rule = LeafRule::Volume,
                                  .facing = static_cast<LeafFacing>(upTo(3)),
                                  .spreadAxis = static_cast<SpreadAxis>(upTo(1)),
                                  .turning = {either(), 1.0 * upTo(45), either(), static_cast<Reaim>(upTo(2)),
                                              static_cast<LeafSpread>(upTo(3)), 1.0 * upTo(89), 1.0 * upTo(89)}});
            const Pack::LeafGroup group = bakedGroup(flock);
            RC_ASSERT(group.leaves.size() == 25U);
            for (std::size_t index = 0; const LeafRecord& leaf : group.leaves) {
                std::vector<glm::vec3> eyes = eyesAround();
                eyes.insert(eyes.end(), {leaf.anchor + 9.0F * unpackDirection(leaf.stem), leaf.anchor + 9.0F * worldUp,
                                         leaf.anchor});
                for (const glm::vec3 eye : eyes) {
                    const glm::vec3 normal = leafNormal(group, index, {eye, glm::normalize(eye)});
                    const auto corners = leafCorners(group, index, normal, 1);
                    RC_ASSERT(std::abs(glm::length(normal) - 1) < 1e-3F && glm::distance(corners[0], corners[2]) > 1);
                    RC_ASSERT(eye == leaf.anchor ||
                              degreesFromEdgeOn(normal, eye - leaf.anchor) >= group.guardAngle - 0.1);
                }
                ++index;
            }
        }));
    }

    void randomLeavesFillTheirPyramidOrCone() {
        LeafGroup& group = m_tree.leafGroups.edit(0);
        group.count = 2000;
        for (const LeafSpread spread : {LeafSpread::Pyramid, LeafSpread::Cone}) {
            group.turning = {.spread = spread, .spreadAcross = 40, .spreadUp = 10};
            glm::vec2 widest(0);
            for (const LeafRecord& leaf : leavesOf(m_tree)) {
                const glm::vec3 normal = unpackDirection(leaf.normal);
                widest = glm::max(widest, glm::degrees(glm::atan(glm::abs(glm::vec2(normal)) / normal.z)));
            }
            VERIFY_WITHIN(widest.x, 40, 1.5);
            VERIFY_WITHIN(widest.y, spread == LeafSpread::Cone ? 40 : 10, 1.5);
        }
    }

    void aFailingLeafIsReaimedAsChosen() {
        // It faces the sky, and the eye is level with it.
        m_tree.leafGroups.edit(0).facing = LeafFacing::Fixed;
        m_tree.leafGroups.edit(0).splay = 0;
        Pack::LeafGroup group = bakedGroup(m_tree);
        const LeafView level{{2, 3, 50}, {0, 0, 1}};
        const LeafView above{{2, 50, 0}, worldUp};
        VERIFY_WITHIN(degreesFromEdgeOn(leafNormal(group, 19, level), level.back), 20, 0.1);
        VERIFY_WITHIN(leafNormal(group, 19, level).x, 0, 1e-5);
        group.reaim = Reaim::Eye;
        VERIFY_WITHIN(leafNormal(group, 19, level).z, 1, 1e-5);
        group.reaim = Reaim::Redraw;
        QVERIFY(std::abs(leafNormal(group, 19, level).x) > 0.01F);
        group.facing = Pack::Facing::Screen;
        group.onlyFailing = true;
        QVERIFY(leafNormal(group, 19, level) == level.back &&
                leafNormal(group, 19, {above.eye, level.back}) == worldUp);
    }

    void theGuardTurnsOnlyFailingLeavesAndOnlyToTheBandsEdge() {
        Pack::LeafGroup group = bakedGroup(presetSpecies("oak", "oak"));
        const glm::vec3 eye(30, 12, 5);
        int turned = 0;
        for (std::size_t index = 0; const LeafRecord& leaf : group.leaves) {
            const glm::vec3 placed = unpackDirection(leaf.normal);
            const glm::vec3 normal = leafNormal(group, index++, {eye});
            const double before = degreesFromEdgeOn(placed, eye - leaf.anchor);
            VERIFY_WITHIN(degreesFromEdgeOn(normal, eye - leaf.anchor), std::max(before, 20.0), 0.1);
            turned += normal == placed ? 0 : 1;
        }
        // Of directions at random, sin 20° lie in the band.
        VERIFY_WITHIN(turned / static_cast<double>(group.leaves.size()), 0.342, 0.06);
    }

    void leavesFaceTheEyeOrTheScreen() {
        const LeafView view{{30, 20, 40}, {0, 0.6F, 0.8F}};
        m_tree.leafGroups.edit(0).facing = LeafFacing::Eye;
        Pack::LeafGroup group = bakedGroup(m_tree);
        const std::size_t tip = 19;
        VERIFY_WITHIN(glm::distance(leafNormal(group, tip, view), glm::normalize(glm::vec3(28, 17, 40))), 0, 1e-5);
        m_tree.leafGroups.edit(0).facing = LeafFacing::Screen;
        VERIFY_WITHIN(glm::distance(leafNormal(bakedGroup(m_tree), tip, view), view.back), 0, 1e-5);
        m_tree.leafGroups.edit(0).turning.upright = true;
        VERIFY_WITHIN(leafNormal(bakedGroup(m_tree), tip, view).z, 1, 1e-5);
    }
};

QTEST_GUILESS_MAIN(TreeTest)
#include "TreeTest.moc"
