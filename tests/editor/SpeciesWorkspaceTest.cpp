#include "app/editor/trees/SpeciesPanel.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/formats/models/import/ModelImport.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/SampleProject.h"

#include <QComboBox>
#include <QMenu>
#include <QTreeWidget>

using namespace grandstand;

namespace {

/// An artist in the species workspace.
class SpeciesDriver : public EditorDriver {
public:
    explicit SpeciesDriver(const Project& start) : EditorDriver(start) {
        clickButton("Trees");
        catchUp();
    }

    void catchUp() {
        settle();
        waitUntil([&] { return find<SpeciesPanel>().previewBaker().isCurrent(); });
    }

    Turntable& table() const { return find<Turntable>(); }
    const Species& species() const { return *find<SpeciesPanel>().previewBaker().species(); }
    CenterLine limb(const Id& id) const { return buildSkeleton(species())[species().branches.indexOf(id)]; }
    QPoint at(glm::vec3 point) const { return pixelIn(table().projection(), point); }
    /// The view may follow the tree whenever a bake lands, so pixels compare only within one canvas.
    QPoint tipIn(const ViewProjection& projection, const Id& id) const { return pixelIn(projection, limb(id).at(1)); }
    QString counts() { return catchUp(), find<QLabel>("treeCounts").text(); }

    void clickPart(int row) {
        auto& parts = find<QTreeWidget>("parts");
        click(*parts.viewport(), parts.visualItemRect(parts.topLevelItem(row)).center());
    }

    void choose(const QString& name, const QString& text) {
        auto& combo = find<QComboBox>(name);
        combo.setCurrentText(text);
        emit combo.activated(combo.currentIndex());
        QApplication::processEvents();
    }
};

} // namespace

class SpeciesWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void tipsAndOriginsAreDraggedAndTheTreeFollows() {
        SpeciesDriver artist(sampleProject());
        const std::string before = artist.saved();
        const ViewProjection seen = artist.table().projection();
        const QPoint tip = artist.at({2, 3, 0});
        const QPoint higher = tip + QPoint(30, -40);
        artist.drag(artist.table(), tip, higher, Qt::LeftButton, [&] {
            artist.catchUp();
            QVERIFY(artist.find<SpeciesPanel>().previewBaker().pack()->species[0].groups[0].leaves[15].anchor.y >
                    3.05F);
            artist.press(Qt::Key_Escape);
        });
        QCOMPARE(artist.saved(), before);
        artist.drag(artist.table(), tip, higher);
        QVERIFY((artist.tipIn(seen, "limb") - higher).manhattanLength() <= 2);
        artist.drag(artist.table(), artist.at({0, 3, 0}), artist.at({0, 1.5F, 0}));
        VERIFY_WITHIN(artist.species().branches.find("limb")->along, 0.5, 0.02);
        VERIFY_WITHIN(artist.pack().species[0].groups[0].leaves[0].anchor.y, artist.limb("limb").at(0.25F).y, 1e-4);
        QCOMPARE(artist.steps(), 2U);
    }

    void branchesAreDrawnMirroredGhostedAndDeleted() {
        SpeciesDriver artist(sampleProject());
        const ViewProjection seen = artist.table().projection();
        const QPoint from = artist.at({0, 1, 0});
        artist.drag(artist.table(), from, from + QPoint(-90, -30), Qt::LeftButton, {}, Qt::ControlModifier);
        const Id drawn = artist.workspace.document.selection();
        QCOMPARE(artist.species().branches.find(drawn)->parent, "trunk");
        QVERIFY((artist.tipIn(seen, drawn) - from - QPoint(-90, -30)).manhattanLength() <= 3);

        artist.clickButton("Mirror");
        const Id image = artist.workspace.document.selection();
        VERIFY_WITHIN(artist.tipIn(seen, image).x() - from.x(), 90, 8);
        const auto triangles = [&] {
            return artist.counts().section(" triangles", 0, 0).remove(QRegularExpression("\\D")).toInt();
        };
        const int withWood = triangles();
        artist.clickButton("Ghost");
        QVERIFY(artist.species().branches.find(image)->ghost && triangles() > 0 && triangles() < withWood);

        artist.click(artist.table(), artist.at({1.5F, 3, 0}));
        QCOMPARE(artist.workspace.document.selection(), "limb");
        artist.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(artist.species().branches.size(), 7U);
        artist.press(Qt::Key_Delete);
        QCOMPARE(artist.species().branches.size(), 5U);
        QCOMPARE(artist.steps(), 5U);
    }

    void theViewFollowsAGrowingTreeUntilItIsPanned() {
        SpeciesDriver artist(sampleProject());
        const auto growTrunk = [&](double length) {
            artist.workspace.document.set("trunk", *schemaOf<Branch>().parameter("length"), length);
            artist.catchUp();
        };
        const auto showsTop = [&] { return artist.table().rect().contains(artist.at(artist.limb("trunk").at(0.9F))); };
        growTrunk(12);
        QVERIFY(showsTop());
        artist.drag(artist.table(), {20, 20}, {60, 20}, Qt::RightButton);
        growTrunk(36);
        QVERIFY(!showsTop());
    }

    void aPresetIsEditedFrozenAndExported() {
        SpeciesDriver artist(starterProject());
        artist.find<SpeciesPanel>().menu->actions()[1]->menu()->actions()[1]->trigger();
        QCOMPARE(artist.species().name, "birch");
        QVERIFY(artist.counts().endsWith(countText(artist.species().leafGroups[0].count) + " leaves"));
        artist.clickCell(2, "length");
        artist.type("9");
        artist.clickPart(0);
        artist.click(artist.find<QWidget>("seed"));
        artist.press(Qt::Key_A, Qt::ControlModifier);
        artist.type("77");
        QVERIFY(artist.species().seed == 77 && artist.species().branches[2].length == 9);
        artist.clickCell(2, "name");
        artist.clickButton("Revert");
        QVERIFY(artist.species().branches[2].length < 7);

        artist.clickPart(2);
        artist.click(artist.find<QWidget>("count"));
        artist.press(Qt::Key_A, Qt::ControlModifier);
        artist.type("500");
        artist.clickPart(3);
        artist.click(artist.find<QWidget>("count"));
        artist.press(Qt::Key_A, Qt::ControlModifier);
        artist.type("500");
        QVERIFY(artist.notice().contains("250501 branches, over the limit") && artist.species().levels[2].count < 500);
        artist.press(Qt::Key_Escape);

        artist.clickPart(4);
        artist.choose("rule", "curves");
        QVERIFY(artist.find<QWidget>("curvePlot").height() > 40);
        artist.clickButton("Freeze");
        artist.clickCell(0, "position");
        artist.type("1,5 20 -2");
        QVERIFY(artist.pack().species[0].groups[0].leaves[0].anchor == glm::vec3(1.5, 20, -2));

        artist.willChoose(artist.file("birch.obj"));
        artist.clickButton("Export tree");
        QCOMPARE(importModel(artist.file("birch.obj").toStdString()).value().model.parts.at(1).mesh.indices.size(),
                 12 * artist.species().leafGroups[0].leaves.size());
    }

    void treesAndReedsArePlanted_data() { ToolDriver::inBothViews(); }

    void treesAndReedsArePlanted() {
        QFETCH(bool, inPreview);
        Project start = sampleProject();
        start.trees = {};
        ToolDriver artist(inPreview, start);
        artist.press(Qt::Key_T);
        artist.click(artist.view(), artist.onGround(0, -20));
        QVERIFY(artist.steps() == 0 && artist.notice().contains("keep off"));

        // Of five places 12 m apart, the middle one is on the block.
        artist.press(Qt::Key_T, Qt::ShiftModifier);
        artist.cancelThenDrag(artist.onGround(-24, -44), artist.onGround(26, -44));
        QCOMPARE(artist.pack().trees.size(), 4U);

        artist.press(Qt::Key_Y);
        artist.cancelThenDrag(artist.onGround(-20, -52), artist.onGround(20, -52));
        QVERIFY(artist.pack().trees.size() > 7);
        artist.cancelThenDrag(artist.onGround(-30, -54), artist.onGround(30, -54), Qt::ShiftModifier);
        QCOMPARE(artist.pack().trees.size(), 0U);

        artist.press(Qt::Key_R);
        artist.cancelThenDrag(artist.onGround(10, -46), artist.onGround(30, -46));
        // A stroke 20 m by 6 m with round ends, at three a square metre.
        VERIFY_WITHIN(static_cast<double>(artist.pack().reeds.at(0).billboards.size()), 3 * (120 + 9 * halfTurn), 50);
    }
};

QTEST_MAIN(SpeciesWorkspaceTest)
#include "SpeciesWorkspaceTest.moc"
