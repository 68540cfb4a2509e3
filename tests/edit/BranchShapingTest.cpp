#include "core/edit/trees/BranchShaping.h"

#include "core/edit/items/ItemEditing.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"

using namespace grandstand;

class BranchShapingTest : public QObject {
    Q_OBJECT

    static Result<> placeBy(Project& project, const std::string& rule) {
        return setParameter(project, "leaves", *schemaOf<LeafGroup>().parameter("rule"), rule);
    }

private slots:
    void aFirstTableTakesTheLeavesAsTheyWere() {
        Project project = sampleProject();
        VERIFY_OK(placeBy(project, "table"));
        QCOMPARE(project.species[0].leafGroups[0].leaves.size(), std::size_t{30});
    }

    void aFirstVolumeFitsTheCrown() {
        Project project = sampleProject();
        VERIFY_OK(placeBy(project, "volume"));
        const LeafGroup& group = project.species[0].leafGroups[0];
        QVERIFY(std::abs(group.center.y - 3) < 0.5 && std::abs(group.center.x + group.halfSize().x - 2) < 0.3);
    }

    void leavesAndGhostsScaleWithAnImportedTrunk() {
        Project project = sampleProject();
        project.species.edit(0).trunkFile = "trunk.obj";
        const Species before = project.species[0];
        VERIFY_OK(setParameter(project, "sapling", *schemaOf<Species>().parameter("trunkScale"), 3.0));
        QCOMPARE(project.species[0].leafGroups[0].center.y, 3 * before.leafGroups[0].center.y);
        QCOMPARE(project.species[0].leafGroups[0].size, 3 * before.leafGroups[0].size);
        QCOMPARE(project.species[0].branches.find("limb")->length, 6.0);
    }

    void twigsComeWithTheirBranch() {
        QVERIFY((withTwigs(sampleProject(), {"limb"}) == std::vector<Id>{"limb", "twig"}));
    }
};

QTEST_GUILESS_MAIN(BranchShapingTest)
#include "BranchShapingTest.moc"
