#include "core/edit/stands/StandDrawing.h"
#include "core/edit/trees/Planting.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TestModel.h"

using namespace grandstand;

namespace {

/// With one species, 12 m high, whose crown has a radius of 5 m.
Project projectWithWideCrowns() {
    Project project;
    Species& species = project.species.add({{"oak", "Oak"}});
    species.crownWidth = 10;
    species.levels.add({{"level"}});
    return project;
}

Scene sceneOfBox(const Bounds& box) {
    TestModel model;
    model.objects.emplace_back().addBox(box);
    return {{.model = share(model.model())}};
}

const Planting closePlanting{.spacing = 2, .scaleVariation = 0};

} // namespace

class CrownClearanceTest : public QObject {
    Q_OBJECT

private slots:
    void aScatterKeepsItsCrownsOffAPillar_data() {
        QTest::addColumn<bool>("isFitting");
        QTest::newRow("of a model") << false;
        QTest::newRow("of the floodlights") << true;
    }
    void aScatterKeepsItsCrownsOffAPillar() {
        QFETCH(const bool, isFitting);
        Scene pillar = sceneOfBox({{199.9F, 0, -0.1F}, {200.1F, 30, 0.1F}});
        Project project = projectWithWideCrowns();
        pillar[0].source = project.field->id;
        const Planter planter = isFitting ? Planter(project, closePlanting, {}, pillar)
                                          : Planter(project, closePlanting, share(RayCaster(pillar)));
        VERIFY_OK(planter.scatter(project, {210, 0, 0}, 1));
        double nearest = 100;
        for (const Tree& tree : project.trees) {
            nearest = std::min(nearest, std::hypot(tree.position.x - 200, tree.position.z));
        }
        QVERIFY2(nearest > 5 && nearest < 7, qPrintable(QString::number(nearest)));
    }

    void aLinePassesALowWallAndStopsAtARoof() {
        const auto treesPast = [](const Bounds& box, const Planting& settings) {
            Project project = projectWithWideCrowns();
            Scene fitting = sceneOfBox(box);
            fitting[0].source = project.field->id;
            const Planter planter(project, settings, {}, fitting);
            return planter.plantLine(project, {200, 0, 0}, {240, 0, 0}, 1).value().size();
        };
        const Bounds roof{{220, 8, -20}, {260, 8.1F, 20}};
        QCOMPARE(treesPast({{190, 0, 2}, {250, 1, 3}}, closePlanting), 21U);
        // From x = 200 to 214. The crown at 216 would reach under the roof.
        QCOMPARE(treesPast(roof, closePlanting), 8U);
        QCOMPARE(treesPast(roof, {.spacing = 2, .keepOff = false}), 21U);
    }

    void crownsKeepOffTheBackOfAStand() {
        // Its 15 rows end at z = -54.
        Project project = projectWithWideCrowns();
        VERIFY_OK(addStand(project, blocksAlongLines({}, std::array<glm::dvec2, 2>{{{-19.8, -42}, {19.8, -42}}})));
        const auto line = Planter(project, closePlanting).plantLine(project, {0, 0, -57.5}, {0, 0, -70}, 1);
        QCOMPARE(project.trees.find(line.value().at(0))->position.z, -61.5);
    }
};

QTEST_GUILESS_MAIN(CrownClearanceTest)
#include "CrownClearanceTest.moc"
