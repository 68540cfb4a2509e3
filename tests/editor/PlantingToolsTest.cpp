#include "app/editor/tools/Toolbox.h"
#include "app/editor/viewport/ViewportOverlay.h"
#include "core/edit/items/ItemEditing.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/TestRenderer.h"

#include <QActionGroup>
#include <QToolBar>

using namespace grandstand;

class PlantingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theToolBarShowsWhicheverToolIsInUse() {
        EditorDriver artist(groundCalled("Ground"));
        const QList<QAction*> tools = artist.window->findChild<Toolbox*>()->findChild<QActionGroup*>()->actions();
        QVERIFY(tools.size() > 10);
        for (QAction* tool : tools) {
            tool->trigger();
            const auto buttons = artist.find<QToolBar>("tools").findChildren<QToolButton*>();
            const auto showsTool = [&](const QToolButton* each) {
                return each->defaultAction() == tool && each->isChecked();
            };
            QVERIFY2(std::ranges::count_if(buttons, showsTool) == 1, qPrintable(tool->text()));
        }
    }

    void aPlantedLineIsMarkedOnlyAtItsFeet() {
        ToolDriver artist(true);
        artist.viewpoint().move([](View& view) { view = {{0, 12, 170}, {0, 5, 100}, 50}; });
        artist.press(Qt::Key_T, Qt::ShiftModifier);
        artist.drag(artist.view(), artist.onGround(-20, 100), artist.onGround(20, 100));
        QCOMPARE(artist.workspace.document.selected().size(), 4U);
        artist.press(Qt::Key_Escape);
        artist.settle();
        QImage marks(artist.view().size(), QImage::Format_ARGB32);
        marks.fill(Qt::transparent);
        artist.find<ViewportOverlay>().render(&marks, {}, {}, {});
        const auto marksBetween = [&](float low, float high) {
            int count = 0;
            for (int y = artist.at({0, high, 100}).y(); y < artist.at({0, low, 100}).y(); ++y) {
                for (int x = 0; x < marks.width(); ++x) {
                    count += qAlpha(marks.pixel(x, y)) > 0 ? 1 : 0;
                }
            }
            return count;
        };
        QVERIFY(marksBetween(-1, 1) > 4 * 10);
        QCOMPARE(marksBetween(4, 25), 0);
    }

    void aClickOnReedsSelectsAndMarksTheirBed_data() { ToolDriver::inBothViews(); }
    void aClickOnReedsSelectsAndMarksTheirBed() {
        QFETCH(const bool, inPreview);
        Project project = threeBlocks();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}, {30, 0, -38}, 3});
        ToolDriver artist(inPreview, project);
        const auto marked = [&] {
            return countPixels(artist.view().grab().toImage(),
                               [](Color pixel) { return pixel.r > 200 && pixel.g > 150 && pixel.b < 110; });
        };
        artist.click(artist.view(), artist.onGround(36, -38));
        QVERIFY(!artist.workspace.document.isSelected("bed"));
        const int unmarked = marked();
        artist.click(artist.view(), artist.onGround(31, -38));
        QCOMPARE(artist.workspace.document.selected(), std::vector<Id>{"bed"});
        QVERIFY(marked() > unmarked + 20);
    }

    void aNarrowPlanFramesTreesAndReeds() {
        Project project = groundCalled("Ground");
        const Id species = addItem(project, project.id, "species").value();
        project.trees.add({{"tree"}, species, {200, 0, 0}});
        project.reeds.add({{"bed", "Bed"}}).patches.add({{"patch"}, {0, 0, -220}});
        const EditorDriver artist(project);
        QVERIFY(artist.plan().width() < 450);
        QVERIFY(artist.plan().rect().contains(artist.onPlan(200, 0)));
        QVERIFY(artist.plan().rect().contains(artist.onPlan(0, -220)));
    }
};

QTEST_MAIN(PlantingToolsTest)
#include "PlantingToolsTest.moc"
