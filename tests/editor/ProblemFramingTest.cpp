#include "app/editor/panels/ProblemList.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/Hillside.h"

using namespace grandstand;

namespace {

Viewpoint& viewpointOf(const EditorDriver& artist) {
    return *artist.window->findChild<Viewpoint*>();
}

void clickProblem(EditorDriver& artist, const QString& words) {
    artist.settle();
    artist.openTab("Problems");
    auto& list = artist.find<ProblemList>();
    const QTableWidgetItem* row = list.findItems(words, Qt::MatchContains).value(0);
    QVERIFY2(row != nullptr, qPrintable(words));
    list.scrollToItem(row);
    artist.click(*list.viewport(), list.visualItemRect(row).center());
}

/// In how many of the two views, the preview and the plan, `point` lies within the picture.
int viewsThatShow(const EditorDriver& artist, glm::vec3 point) {
    const QRectF preview = artist.find<Viewport>().rect();
    const auto pixel = ViewProjection(viewpointOf(artist).view(), preview.size()).pixelOf(point);
    return (pixel && preview.contains(*pixel) ? 1 : 0) +
           (artist.plan().rect().contains(artist.onPlan(point.x, point.z)) ? 1 : 0);
}

/// The north block's rows lie at z = -32.4, -33.2, -34 and so on, with the first two on a pitch that ends at -33.8.
Project twoRowsOnThePitch() {
    Project project = sampleProject();
    project.field.edit().width = 67.6;
    Block& north = project.stands.edit(0).blocks.edit(0);
    north.position.z = -32;
    north.rows = 40;
    return project;
}

} // namespace

class ProblemFramingTest : public QObject {
    Q_OBJECT

private slots:
    void theSeatsAtFaultAreFramedAndNotTheirWholeBlock() {
        EditorDriver artist(twoRowsOnThePitch());
        clickProblem(artist, "on the pitch");
        QCOMPARE(artist.workspace.document.selection(), "north");
        // A row has (5.2 - 1.2) / 0.5 seats.
        QCOMPARE(artist.workspace.selectedProblem.seats().size(), 2U * 8);
        QCOMPARE(viewsThatShow(artist, {-1.75, 1.7, -32.4}), 2);
        QCOMPARE(viewsThatShow(artist, {1.75, 2.1, -33.2}), 2);
        QCOMPARE(viewsThatShow(artist, {0, 17.3, -63.6}), 0);
        QVERIFY(viewpointOf(artist).view().eye.z > -32);
        artist.workspace.document.select("south");
        QVERIFY(artist.workspace.selectedProblem.seats().empty());
    }

    void theViewLooksPastWhatIsInTheWay() {
        const TempFolder scratch;
        Project project = twoRowsOnThePitch();
        project.models.add(
            {{"wall", "Wall"},
             scratch.write("wall.obj", "v -50 0 -29\nv 50 0 -29\nv 50 40 -29\nv -50 40 -29\nf 1 2 3 4\n")});
        EditorDriver artist(project);
        EditorDriver::waitUntil([&] { return !artist.plan().models().picture().isNull(); });
        clickProblem(artist, "on the pitch");
        QVERIFY(viewpointOf(artist).view().eye.z < -29);
        QCOMPARE(viewsThatShow(artist, {0, 1.7, -32.4}), 2);
    }

    void everyBuriedTreeIsSelectedAndFramed() {
        const TempFolder scratch;
        Project project = hillsideProject(scratch);
        project.trees.add({{"first"}, "sapling", {140, hillsideHeight(140) - 2, 60}});
        project.trees.add({{"second"}, "sapling", {150, hillsideHeight(150) - 2, 70}});
        EditorDriver artist(project);
        clickProblem(artist, "foot of 2 trees");
        QCOMPARE(artist.workspace.document.selected(), (std::vector<Id>{"second", "first"}));
        QCOMPARE(viewsThatShow(artist, {140, hillsideHeight(140), 60}), 2);
        QCOMPARE(viewsThatShow(artist, {150, hillsideHeight(150), 70}), 2);
        QVERIFY(glm::distance(viewpointOf(artist).view().eye, {145, hillsideHeight(145), 65}) < 40);
    }

    void aCauseWithNoPlaceBringsUpItsTableAndLeavesTheViews() {
        Project project = sampleProject();
        project.modes.edit(1).amplitude = 1;
        EditorDriver artist(project);
        const glm::vec3 eye = viewpointOf(artist).view().eye;
        const QTransform plan = artist.plan().transform();
        clickProblem(artist, "off the tread");
        QCOMPARE(artist.workspace.document.selection(), project.modes[1].id);
        const auto& tabs = artist.find<QTabWidget>();
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Vibration");
        QVERIFY(viewpointOf(artist).view().eye == eye && artist.plan().transform() == plan);
    }
};

QTEST_MAIN(ProblemFramingTest)
#include "ProblemFramingTest.moc"
