#include "tests/editor/EditorDriver.h"

using namespace grandstand;

class KeyboardFocusTest : public QObject {
    Q_OBJECT

private slots:
    void tabPassesOverCoveredPanels() {
        EditorDriver artist(groundCalled("Ground"));
        artist.press(Qt::Key_1, Qt::AltModifier);
        for (int step = 0; step < 12; ++step) {
            artist.press(Qt::Key_Tab);
            const QWidget* focus = QApplication::focusWidget();
            // Qt keeps a covered panel outside the window.
            QVERIFY(artist.window->rect().contains(focus->mapTo(artist.window.get(), QPoint())));
        }
    }

    void theKeyboardReachesThePanelsAndEscapeRevertsAName() {
        EditorDriver artist(groundCalled("Old"));
        artist.press(Qt::Key_2, Qt::AltModifier);
        artist.press(Qt::Key_Down);
        QVERIFY(artist.workspace.document.selection() != artist.project().id);
        artist.workspace.document.select({});
        artist.press(Qt::Key_F2);
        artist.press(Qt::Key_X);
        artist.press(Qt::Key_Escape);
        QCOMPARE(artist.steps(), 0U);
        QCOMPARE(artist.find<QLineEdit>("name").text(), "Old");
    }

    void tabLeavesATableUnlessACellIsBeingTypedIn() {
        EditorDriver artist(groundCalled("Ground"));
        artist.clickCell(0, "amplitude");
        const auto& table = artist.find<ItemTable>();
        const int column = table.currentIndex().column();
        artist.press(Qt::Key_0);
        artist.press(Qt::Key_Tab);
        QCOMPARE(artist.project().modes[0].amplitude, 0.0);
        QCOMPARE(table.currentIndex().column(), column + 1);
        artist.press(Qt::Key_Escape);
        artist.press(Qt::Key_Tab);
        QVERIFY(!table.isAncestorOf(QApplication::focusWidget()));
    }

    void shortcutsStillWorkOnceAQuickFixHasGone() {
        Project project = groundCalled("Ground");
        project.modes.edit(0).amplitude = 1;
        EditorDriver artist(project);
        artist.openTab("Problems");
        artist.clickButton("Lower everybody");
        artist.settle();
        QCOMPARE(artist.steps(), 1U);
        artist.press(Qt::Key_Space);
        QVERIFY(artist.workspace.clock.isPlaying());
        QVERIFY(QApplication::focusWidget() == artist.window.get());
    }

    void aTableKeepsTheKeysThatMoveItsCursor() {
        EditorDriver artist(groundCalled("Ground"));
        artist.clickCell(0, "amplitude");
        artist.press(Qt::Key_Home);
        QCOMPARE(artist.find<ItemTable>().currentIndex().column(), 0);
    }
};

QTEST_MAIN(KeyboardFocusTest)
#include "KeyboardFocusTest.moc"
