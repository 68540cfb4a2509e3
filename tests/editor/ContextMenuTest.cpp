#include "app/editor/trees/SpeciesPanel.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/Hillside.h"

#include <QMenu>

using namespace grandstand;

namespace {

QMenu* openMenu() {
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

void rightClickAt(const ToolDriver& artist, QPoint point) {
    QTest::mouseClick(&artist.view(), Qt::RightButton, {}, point);
    QVERIFY(openMenu() != nullptr);
}

/// Of the open menu, or null.
QAction* menuEntry(const QString& text) {
    for (QAction* action : openMenu()->actions()) {
        if (action->text().remove('&') == text) {
            return action;
        }
    }
    return nullptr;
}

void chooseEntry(const QString& text) {
    QVERIFY2(menuEntry(text) != nullptr, qPrintable(text));
    QTest::mouseClick(openMenu(), Qt::LeftButton, {}, openMenu()->actionGeometry(menuEntry(text)).center());
    QApplication::processEvents();
}

} // namespace

class ContextMenuTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockIsSelectedAndOfferedItsCommands_data() { ToolDriver::inBothViews(); }
    void aBlockIsSelectedAndOfferedItsCommands() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        Document& document = artist.workspace.document;
        rightClickAt(artist, artist.onSeat(0.25F, 1));
        QCOMPARE(document.selected(), std::vector{artist.block(1).id});
        QCOMPARE(menuEntry("Duplicate")->shortcut(), QKeySequence("Ctrl+D"));
        QVERIFY(menuEntry("Frame selection") && menuEntry("Rename") && !menuEntry("Edit its species"));
        chooseEntry("Select its stand");
        QCOMPARE(document.selected(), std::vector{artist.project().stands[0].id});

        const std::vector two{artist.block(1).id, artist.block(2).id};
        document.selectAll(two);
        rightClickAt(artist, artist.onSeat(0.25F, 1));
        QCOMPARE(document.selected(), two);
        const std::string before = artist.saved();
        chooseEntry("Hide");
        QVERIFY(!artist.block(0).hidden && artist.block(1).hidden && artist.block(2).hidden);
        artist.checkUndo(before);

        rightClickAt(artist, artist.onSeat(-12.95F, 1));
        chooseEntry("Sit in this seat");
        QVERIFY2(artist.viewpoint().seat().startsWith("North 1, row 2, seat 13"),
                 qPrintable(artist.viewpoint().seat()));
    }

    void theGroundTakesABlockWhereItWasClicked_data() { ToolDriver::inBothViews(); }
    void theGroundTakesABlockWhereItWasClicked() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        const std::string before = artist.saved();
        rightClickAt(artist, artist.onGround(28, -42));
        QVERIFY(menuEntry("Paste") && menuEntry("Show all") && !menuEntry("Delete"));
        chooseEntry("Add a block here");
        QCOMPARE(artist.project().stands.size(), 2U);
        QVERIFY(glm::distance(placeOf(artist.block(0, 1).position), {28, -42}) < 1);
        artist.checkUndo(before);
    }

    void reedsTakeATreeWhereTheyWereClicked() {
        Project project = threeBlocks();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}, {40, 0, -45}, 3});
        ToolDriver artist(false, project);
        rightClickAt(artist, artist.onGround(40, -45));
        QCOMPARE(artist.workspace.document.selection(), "bed");
        chooseEntry("Plant a tree here");
        QCOMPARE(artist.project().trees.size(), 1U);
    }

    void aTreeLeadsToItsSpecies() {
        ToolDriver artist(false);
        rightClickAt(artist, artist.onGround(40, -45));
        chooseEntry("Plant a tree here");
        QCOMPARE(artist.project().trees.size(), 1U);
        rightClickAt(artist, artist.onGround(40, -45));
        chooseEntry("Edit its species");
        QCOMPARE(artist.workspace.document.selection(), artist.project().trees[0].species);
        QVERIFY(artist.find<SpeciesPanel>().open->isChecked());
    }

    void aModelInThePlanOffersToFindSeats() {
        const TempFolder scratch;
        ToolDriver artist(false, hillsideProject(scratch));
        EditorDriver::waitUntil([&] { return !artist.plan().models().picture().isNull(); });
        rightClickAt(artist, artist.onGround(-100, 20));
        QCOMPARE(artist.workspace.document.selection(), "hill");
        QVERIFY(menuEntry("Find seats…"));
        openMenu()->close();
    }

    void aRightDragOpensNothing_data() { ToolDriver::inBothViews(); }
    void aRightDragOpensNothing() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.drag(artist.view(), artist.onSeat(0, 1), artist.onSeat(0, 1) + QPoint(40, 0), Qt::RightButton);
        QVERIFY(openMenu() == nullptr);
        QCOMPARE(artist.workspace.document.selection(), artist.project().id);
    }

    void theMenuKeyServesTheSelection() {
        ToolDriver artist(true);
        artist.click(artist.view(), artist.onSeat(0, 1));
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(QApplication::focusWidget(), &key);
        QVERIFY(openMenu() != nullptr);
        chooseEntry("Delete");
        QCOMPARE(artist.project().stands[0].blocks.size(), 2U);
    }
};

QTEST_MAIN(ContextMenuTest)
#include "ContextMenuTest.moc"
