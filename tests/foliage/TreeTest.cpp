#include "core/bake/Baker.h"
#include "core/foliage/Bark.h"
#include "core/foliage/Broadleaf.h"
#include "core/foliage/Leaves.h"
#include "core/runtime/Foliage.h"
#include "tests/support/Expect.h"
#include "tests/support/Sample.h"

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
        const float y = (static_cast<float>(index) + 0.5F) / 20 - 1;
        eyes.push_back((facing(2.4F * static_cast<float>(index)) * std::sqrt(1 - y * y) + worldUp * y) *
                       (index % 2 == 0 ? 14.0F : 400.0F));
    }
    return eyes;
}

Pack::LeafGroup bakedGroup(const Species& species) {
    Project project;
    project.species.add(species);
    return Baker().bake(project, {.pictures = false}).value().pack->species[0].groups[0];
}

double degreesFromEdgeOn(glm::vec3 normal, glm::vec3 toEye) {
    return glm::degrees(std::asin(std::min(1.0F, std::abs(glm::dot(normal, glm::normalize(toEye))))));
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

    Species m_tree;

private slots:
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
        for (const LeafRecord& leaf : leavesOf(m_tree)) {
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
        VERIFY_WITHIN(bounds.high.x, 2, 1e-4);
        VERIFY_WITHIN(bounds.low.y, 0, 1e-4);
        QVERIFY(bounds.high.z > 0.2F && bounds.high.z < 0.4F);
        QVERIFY(std::ranges::max(bark.indices) == bark.vertices.size() - 1);
        QVERIFY(buildBark(m_tree, buildSkeleton(m_tree), 1).indices.size() < bark.indices.size() / 2);
        QCOMPARE(countsOf(m_tree)[2], 10);
    }

    void aGrownTreeHasItsStatedLeavesAndSize() {
        for (const std::uint32_t seed : {1, 2, 3}) {
            const Pack::LeafGroup group = bakedGroup(growBroadleaf("oak", {.height = 15, .leaves = 1237}, seed));
            QCOMPARE(group.leaves.size(), 1237U);
            float height = 0;
            float radius = 0;
            for (const LeafRecord& leaf : group.leaves) {
                height = std::max(height, leaf.anchor.y);
                radius = std::max(radius, glm::length(inPlan(leaf.anchor)));
            }
            VERIFY_WITHIN(height, 15, 2);
            VERIFY_WITHIN(radius, 6, 1.5);
        }
    }

    void noLeafIsEdgeOnFromAnyEye() {
        Species oak = growBroadleaf("oak", {.leaves = 150}, 5);
        for (const LeafFacing facing : {LeafFacing::Fixed, LeafFacing::Eye, LeafFacing::Screen, LeafFacing::Random}) {
            oak.leafGroups.edit(0).facing = facing;
            Pack::LeafGroup group = bakedGroup(oak);
            for (const auto& [upright, guard] : {std::pair(false, 20.0), {true, 20.0}, {false, 45.0}, {true, 3.0}}) {
                group.upright = upright;
                group.guardAngle = guard;
                double least = 90;
                for (const LeafRecord& leaf : group.leaves) {
                    std::vector<glm::vec3> eyes = eyesAround();
                    eyes.push_back(leaf.anchor + 9.0F * unpackDirection(leaf.stem));
                    for (const glm::vec3 eye : eyes) {
                        const glm::vec3 normal = leafNormal(group, leaf, {eye, glm::normalize(eye)});
                        VERIFY_WITHIN(glm::length(normal), 1, 1e-3);
                        least = std::min(least, degreesFromEdgeOn(normal, eye - leaf.anchor));
                    }
                }
                QVERIFY2(least >= guard - 0.1, qPrintable(QString::number(least)));
            }
        }
    }

    void theGuardTurnsOnlyFailingLeavesAndOnlyToTheBandsEdge() {
        Pack::LeafGroup group = bakedGroup(growBroadleaf("oak", {}, 5));
        const glm::vec3 eye(30, 12, 5);
        int turned = 0;
        for (const LeafRecord& leaf : group.leaves) {
            const glm::vec3 placed = unpackDirection(leaf.normal);
            const glm::vec3 normal = leafNormal(group, leaf, {eye});
            const double before = degreesFromEdgeOn(placed, eye - leaf.anchor);
            VERIFY_WITHIN(degreesFromEdgeOn(normal, eye - leaf.anchor), std::max(before, 20.0), 0.1);
            turned += normal == placed ? 0 : 1;
        }
        // Of directions at random, sin 20° lie in the band.
        VERIFY_WITHIN(turned / 1100.0, 0.342, 0.06);
    }

    void leavesFaceTheEyeOrTheScreen() {
        const LeafView view{{30, 20, 40}, {0, 0.6F, 0.8F}};
        m_tree.leafGroups.edit(0).facing = LeafFacing::Eye;
        Pack::LeafGroup group = bakedGroup(m_tree);
        const LeafRecord tip = group.leaves[19];
        VERIFY_WITHIN(glm::distance(leafNormal(group, tip, view), glm::normalize(glm::vec3(28, 17, 40))), 0, 1e-5);
        m_tree.leafGroups.edit(0).facing = LeafFacing::Screen;
        VERIFY_WITHIN(glm::distance(leafNormal(bakedGroup(m_tree), tip, view), view.back), 0, 1e-5);
        m_tree.leafGroups.edit(0).upright = true;
        VERIFY_WITHIN(leafNormal(bakedGroup(m_tree), tip, view).z, 1, 1e-5);
    }
};

QTEST_GUILESS_MAIN(TreeTest)
#include "TreeTest.moc"
