#include "core/bake/Baker.h"
#include "core/edit/items/Clipboard.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/trees/Planting.h"
#include "core/edit/trees/PlantsOnGround.h"
#include "tests/support/ExpectError.h"
#include "tests/support/Hillside.h"
#include "tests/support/TreeFixtures.h"

using namespace grandstand;

class PlantsOnSlopesTest : public QObject {
    Q_OBJECT

    TempFolder m_scratch;
    Project m_project;
    Shared<RayCaster> m_models;
    const std::array<Id, 1> m_tree{"tree"};

    glm::dvec3 lastFoot() const { return m_project.trees[m_project.trees.size() - 1].position; }

    glm::dvec3 footAfterMoving(glm::dvec3 from, glm::dvec3 shift) {
        m_project.trees.edit(0).position = from;
        const Project before = m_project;
        must(moveItems(m_project, m_tree, {shift}));
        keepPlantsOnGround(m_project, before, GroundSurface(*m_project.field, m_models));
        return lastFoot();
    }

private slots:
    void init() {
        m_project = hillsideProject(m_scratch);
        m_models = Baker().bake(m_project, {.pictures = false})->modelRays;
    }

    void aMovedTreeKeepsItsHeightAboveTheGround() {
        QCOMPARE(footAfterMoving({90, 5, 0}, {40, 0, 0}), glm::dvec3(130, 15, 0));
        QCOMPARE(footAfterMoving({90, 5, 0}, {-30, 0, 0}), glm::dvec3(60, 0, 0));
        QCOMPARE(footAfterMoving({90, 5, 0}, {-200, 0, 0}), glm::dvec3(-110, -10, 0));
        QCOMPARE(footAfterMoving({90, 4.7, 0}, {40, 0, 0}), glm::dvec3(130, 14.7, 0));
        QCOMPARE(footAfterMoving({90, 8, 0}, {40, 0, 0}), glm::dvec3(130, 18, 0));
    }

    void aBuriedTreeComesUpAndOneThatIsGivenAHeightKeepsIt() {
        QCOMPARE(footAfterMoving({130, 0, 0}, {-40, 0, 0}), glm::dvec3(90, 5, 0));
        QCOMPARE(footAfterMoving({90, 5, 0}, {40, 1, 0}), glm::dvec3(130, 6, 0));
    }

    void builtGroundsCoverAHollow() {
        m_project.field.edit().grounds = true;
        QCOMPARE(footAfterMoving({90, 5, 0}, {-200, 0, 0}), glm::dvec3(-110, 0, 0));
    }

    void aTreeOnASolidHillStaysOnTop() {
        const std::string base = "v 70 0.5 9\nv 170 0.5 9\nv 170 0.5 -9\nv 70 0.5 -9\nf 1 4 3 2\n";
        m_project.models.add({{"base", "Base"}, m_scratch.write("base.obj", base)});
        m_models = Baker().bake(m_project, {.pictures = false})->modelRays;
        QCOMPARE(footAfterMoving({110, 10, 0}, {40, 0, 0}), glm::dvec3(150, 20, 0));
    }

    void duplicatesAndMirrorImagesStandOnTheGround() {
        for (const glm::dvec3 expected : {glm::dvec3(98, 7, 0), {106, 9, 0}}) {
            const auto copies = duplicateItems(m_project, m_tree, m_models);
            QCOMPARE(m_project.trees.find(copies.value()[0])->position, expected);
        }
        VERIFY_OK(addMirrored(m_project, m_tree, Mirror::X, m_models));
        QCOMPARE(lastFoot(), glm::dvec3(-90, -5, 0));
    }

    void aPastedTreeStandsOnTheGroundOfEitherProject() {
        const Project copied = clipboardProjectOf(m_project, m_tree, m_models);
        VERIFY_OK(pasteClipboardProject(m_project, copied, m_models));
        QCOMPARE(lastFoot(), glm::dvec3(98, 7, 0));

        Project flat;
        flat.field.edit().level = 2;
        VERIFY_OK(pasteClipboardProject(flat, copied));
        QCOMPARE(flat.trees[0].position, glm::dvec3(90, 2, 0));

        flat.trees.edit(0).position.x = 150;
        VERIFY_OK(pasteClipboardProject(m_project, clipboardProjectOf(flat, std::array{flat.trees[0].id}), m_models));
        QCOMPARE(lastFoot(), glm::dvec3(150, 20, 0));
    }

    void linesAndScattersFollowTheGround() {
        const Planter planter(m_project, {.spacing = 6, .keepOff = false}, m_models);
        VERIFY_OK(planter.plantLine(m_project, {0, 0, 50}, {150, 20, 50}, 1));
        QCOMPARE(m_project.trees.size(), 1U + 26);
        VERIFY_OK(planter.scatter(m_project, {130, 15, -50}, 2));
        QVERIFY(m_project.trees.size() > 35);
        for (const Tree& tree : m_project.trees) {
            QVERIFY(std::abs(tree.position.y - hillsideHeight(tree.position.x)) < 0.02);
        }
    }

    void everyReedOfAPatchStandsOnTheSlope() {
        m_project.reeds.add({{"bed", "Bed"}}).patches.add({{"patch"}, {110, 10, 0}, 10});
        const Shared<Pack> pack = Baker().bake(m_project, {.pictures = false})->pack;
        QVERIFY(pack->reeds[0].billboards.size() > 800);
        for (const ReedRecord& reed : pack->reeds[0].billboards) {
            QVERIFY(std::abs(reed.base.y - hillsideHeight(reed.base.x)) < 0.01);
        }
    }
};

QTEST_GUILESS_MAIN(PlantsOnSlopesTest)
#include "PlantsOnSlopesTest.moc"
