#include "app/editor/panels/Outliner.h"
#include "app/editor/tools/ViewRules.h"
#include "tests/editor/ToolDriver.h"

using namespace grandstand;

namespace {

glm::vec3 handleAt(const ToolDriver& artist, const QString& verb, int skipping = 0) {
    for (const Handle& handle : handlesOf(artist.workspace.document, artist.projection())) {
        if (handle.verb == verb && skipping-- == 0) {
            return handle.at;
        }
    }
    qFatal("There is no handle to %s.", qPrintable(verb));
}

} // namespace

class LayoutToolsTest : public QObject {
    Q_OBJECT

private slots:
    void drawsStands_data() { ToolDriver::inBothViews(); }
    void drawsStands() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview, starterProject());
        artist.press(Qt::Key_S);
        artist.cancelThenDrag(artist.onGround(-15, -42), artist.onGround(15, -42.4F));
        QCOMPARE(artist.project().stands[0].blocks.size(), 2U);
        QCOMPARE(artist.block(0).yaw, 0.0);
        QVERIFY(glm::distance(artist.block(0).position, {-7.5, 1, -42}) < 0.6);

        std::string before = artist.saved();
        artist.press(Qt::Key_U);
        for (const bool cancels : {true, false}) {
            artist.drag(artist.view(), artist.onGround(-20, -20), artist.onGround(20, -20));
            EditorDriver::moveMouse(artist.view(), artist.onGround(0, -26));
            QVERIFY(artist.block(0, 1).curve > 0);
            cancels ? artist.press(Qt::Key_Escape) : artist.click(artist.view(), artist.onGround(0, -26));
            QCOMPARE(artist.saved() == before, cancels);
        }
        artist.checkUndo(before);
        const auto blocks = static_cast<double>(artist.project().stands[1].blocks.size());
        QVERIFY(std::abs(artist.block(0, 1).curve * blocks - glm::degrees(4 * std::atan(6 / 20.0))) < 6);

        before = artist.saved();
        artist.press(Qt::Key_N);
        for (const Qt::Key last : {Qt::Key_Escape, Qt::Key_Return}) {
            for (const QPoint corner :
                 {artist.onGround(-22, -60), artist.onGround(22, -60), artist.onGround(22, -30)}) {
                artist.click(artist.view(), corner);
            }
            artist.press(last);
            QCOMPARE(artist.saved() == before, last == Qt::Key_Escape);
        }
        artist.checkUndo(before);
        const List<Block>& bent = artist.project().stands[2].blocks;
        QVERIFY(bent[0].yaw == 0 && bent[bent.size() - 1].yaw == -90);
        QVERIFY(artist.find<QLabel>("counts").text().contains(countText(artist.pack().crowd.seats.size())));
    }

    void placesBlocksAndTrees_data() { ToolDriver::inBothViews(); }
    void placesBlocksAndTrees() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview, starterProject());
        artist.press(Qt::Key_B);

        artist.cancelThenDrag(artist.onGround(0, -40), artist.onGround(10, -42));
        QVERIFY(glm::distance(artist.block(0).position, {10, 1, -42}) < 0.6);
        artist.press(Qt::Key_T);
        artist.cancelThenDrag(artist.onGround(0, -40), artist.onGround(-10, -50));
        QVERIFY(glm::distance(artist.project().trees[0].position, {-10, 0, -50}) < 0.6);
    }

    void handlesResizeBendAndTurn_data() { ToolDriver::inBothViews(); }
    void handlesResizeBendAndTurn() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        const auto pull = [&](glm::vec3 from, glm::vec3 by) {
            artist.cancelThenDrag(artist.at(from), artist.at(from + by));
        };
        artist.click(artist.view(), artist.onSeat(13, 7));
        QCOMPARE(artist.workspace.document.selection(), artist.block(2).id);

        pull(handleAt(artist, "Resize"), {0, 5 * 0.4, -5 * 0.8});
        QCOMPARE(artist.block(2).rows, 20);
        pull(handleAt(artist, "Resize", 2), {3, 0, 0});
        QCOMPARE(artist.block(2).width, 16.2);
        QCOMPARE(artist.block(2).position.x, 14.7);
        pull(handleAt(artist, "Bend"), {0, 0, -8.1 * std::tan(glm::radians(90.0 / 4))});
        QVERIFY(std::abs(artist.block(2).curve - 90) <= 5);
        const glm::vec3 knob = handleAt(artist, "Turn");
        const float stalk = glm::distance(knob, glm::vec3(artist.block(2).position));
        pull(knob, {-stalk, 0, -stalk});
        QCOMPARE(artist.block(2).yaw, -90.0);
        if (inPreview) {
            pull(handleAt(artist, "Raise"), {0, 4, 0});
            QVERIFY(std::abs(artist.block(2).position.y - 5) < 0.5);
        }
    }

    void aMoveSnapsUnlessCtrlIsHeld_data() { ToolDriver::inBothViews(); }
    void aMoveSnapsUnlessCtrlIsHeld() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.click(artist.view(), artist.onSeat(10, 4));
        artist.cancelThenDrag(artist.onSeat(10, 4), artist.onSeat(15.3F, 4), Qt::ControlModifier);
        const double gap = artist.block(2).position.x - 13.2;
        QVERIFY(std::abs(gap - 5.3) < 0.3 && std::fmod(gap, 0.5) > 0.001);
        artist.cancelThenDrag(artist.onSeat(15.3F, 4), artist.onSeat(10.6F, 4));
        QCOMPARE(artist.block(2).position, glm::dvec3(13.2, 1, -42));
    }

    void aBoxSelectsManyToEditAtOnce_data() { ToolDriver::inBothViews(); }
    void aBoxSelectsManyToEditAtOnce() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        const Document& document = artist.workspace.document;
        const auto box = [&](const std::function<void()>& midway) {
            artist.drag(artist.view(), artist.onGround(-22, -36), artist.at({5, 10, -60}), Qt::LeftButton, midway,
                        inPreview ? Qt::ShiftModifier : Qt::NoModifier);
        };
        box([&] { artist.press(Qt::Key_Escape); });
        QCOMPARE(document.selection(), artist.project().id);
        box({});
        QCOMPARE(document.selected(), (std::vector{artist.block(0).id, artist.block(1).id}));
        QCOMPARE(artist.steps(), 0U);

        const std::string before = artist.saved();
        artist.click(artist.find<QLineEdit>("rows"));
        artist.type("10");
        QCOMPARE(artist.pack().crowd.seats.size(), (10U + 10 + 15) * 24);
        artist.checkUndo(before);
        artist.click(artist.view(), artist.onSeat(13, 4), Qt::ShiftModifier);
        artist.click(artist.view(), artist.onSeat(-13, 4), Qt::ShiftModifier);
        QCOMPARE(document.selected(), (std::vector{artist.block(1).id, artist.block(2).id}));
        artist.press(Qt::Key_Delete);
        QCOMPARE(artist.pack().crowd.seats.size(), 10U * 24);
    }

    void removesAndRestoresSeats_data() { ToolDriver::inBothViews(); }
    void removesAndRestoresSeats() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.viewpoint().move([](View& view) { view = {{0, 12, -32}, {0, 3, -46}, 50}; });
        artist.press(Qt::Key_X);
        artist.cancelThenDrag(artist.onSeat(-2.25F, 5), artist.onSeat(2.25F, 5));
        QCOMPARE(artist.block(1).removed, (Paint{{5, 7, 10, marked}}));
        artist.click(artist.view(), artist.onSeat(0.25F, 5));
        QCOMPARE(artist.pack().crowd.seats.size(), 1080U - 9);
        artist.click(artist.view(), artist.onSeat(0.25F, 8), Qt::ShiftModifier);
        QCOMPARE(artist.pack().crowd.seats.size(), 1080U / 3 * 2);
    }

    void aDiagonalDragRemovesARectangleOfSeats_data() { ToolDriver::inBothViews(); }
    void aDiagonalDragRemovesARectangleOfSeats() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.press(Qt::Key_X);
        // It overshoots and comes back, to end on the third seat of the next block.
        artist.cancelThenTrace(
            {artist.onSeat(4.25F, 7), artist.onSeat(6, 6), artist.onSeat(12, 2), artist.onSeat(8.45F, 5)});
        QCOMPARE(artist.block(1).removed, (Paint{{5, 20, 4, marked}, {6, 20, 4, marked}, {7, 20, 4, marked}}));
        QCOMPARE(artist.block(2).removed, (Paint{{5, 0, 3, marked}, {6, 0, 3, marked}, {7, 0, 3, marked}}));
        artist.drag(artist.view(), artist.onSeat(-15.45F, 2), artist.onSeat(-13.45F, 6), Qt::LeftButton, {},
                    Qt::ControlModifier);
        QCOMPARE(capacityOf(artist.block(0)), 360U - 5);
    }

    void copiesMirrorsAndDuplicates() {
        ToolDriver artist(false);
        artist.click(artist.view(), artist.onSeat(13, 4));
        const auto step = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, glm::dvec3 lands) {
            const std::string before = artist.saved();
            artist.press(key, modifiers);
            QCOMPARE(findItem<Block>(artist.project(), artist.workspace.document.selection())->position, lands);
            artist.checkUndo(before);
        };
        step(Qt::Key_D, Qt::ControlModifier, {26.4, 1, -42});
        step(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier, {-26.4, 1, -42});
        step(Qt::Key_M, Qt::ControlModifier, {-26.4, 1, 42});
        artist.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(artist.pack().crowd.seats.size(), 5U * 360);
        step(Qt::Key_V, Qt::ControlModifier, {-26.4, 1, 42});
        step(Qt::Key_V, Qt::ControlModifier, {-39.6, 1, 42});
    }

    void hiddenAndLockedBlocksAreOutOfReach_data() { ToolDriver::inBothViews(); }
    void hiddenAndLockedBlocksAreOutOfReach() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        const std::string before = artist.saved();
        artist.click(artist.view(), artist.onSeat(13, 4));
        artist.press(Qt::Key_H);
        QCOMPARE(artist.pack().crowd.seats.size(), 2U * 360);
        artist.checkUndo(before);
        artist.click(artist.view(), artist.onSeat(0, 4));
        artist.press(Qt::Key_L, Qt::ControlModifier);
        for (const float x : {0.0F, 13.0F}) {
            artist.click(artist.view(), artist.onSeat(x, 4));
            QVERIFY(artist.workspace.document.selectedPath().back().as<Block>() == nullptr);
        }
        artist.press(Qt::Key_P);
        artist.drag(artist.view(), artist.onSeat(-13, 4), artist.onSeat(13, 4));
        QVERIFY(!artist.block(0).paint.empty() && artist.block(1).paint.empty() && artist.block(2).paint.empty());
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_H, Qt::ShiftModifier);
        artist.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(artist.saved(), before);
    }

    void undoAndBackspaceWhileDrawingLoseNothingElse() {
        ToolDriver artist(false);
        artist.drag(artist.view(), artist.onSeat(13, 4), artist.onSeat(20, 4));
        const std::string before = artist.saved();
        artist.press(Qt::Key_N);
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Backspace}) {
            QCOMPARE(artist.saved(), before);
            for (const QPoint corner : {artist.onGround(60, -15), artist.onGround(60, 15), artist.onGround(40, 45)}) {
                artist.click(artist.view(), corner);
            }
            artist.press(key, key == Qt::Key_Z ? Qt::ControlModifier : Qt::NoModifier);
        }
        artist.press(Qt::Key_Return);
        QCOMPARE(artist.project().stands[1].blocks.size(), 2U);

        artist.window->setFocus();
        artist.press(Qt::Key_Escape);
        artist.click(artist.view(), artist.onSeat(0, 4));
        QCOMPARE(artist.workspace.document.selection(), artist.block(1).id);
    }

    void aTierGoesAboveAStandWithoutProblems() {
        ToolDriver artist(false);
        artist.workspace.document.select(artist.project().stands[0].id);
        const std::string before = artist.saved();
        artist.clickButton("Add a tier above");
        artist.checkUndo(before);
        QCOMPARE(artist.pack().crowd.seats.size(), 2U * 1080);
        // So near the pitch it cannot overhang. It begins behind the 15th row, 3.5 m above it.
        QCOMPARE(artist.block(1, 1).position, glm::dvec3(0, 10.1, -54));
        QVERIFY(artist.workspace.baking.problems().empty());

        artist.clickButton("Edit all its blocks");
        QCOMPARE(artist.workspace.document.selected().size(), 3U);
        artist.press(Qt::Key_L, Qt::ControlModifier);
        artist.workspace.document.select(artist.project().stands[1].id);
        artist.press(Qt::Key_Delete);
        QVERIFY(artist.notice().startsWith("Locked") && artist.project().stands.size() == 2);
    }

    void theOutlinerSelectsSeveral() {
        EditorDriver artist(threeBlocks());
        artist.click(artist.plan(), artist.onPlan(-13, -47));
        auto& outliner = artist.find<Outliner>();
        const QTreeWidgetItem* last = outliner.findItems("North 3", Qt::MatchRecursive).front();
        outliner.scrollToItem(last);
        artist.click(*outliner.viewport(), outliner.visualItemRect(last).center(), Qt::ControlModifier);
        const List<Block>& blocks = artist.project().stands[0].blocks;
        QCOMPARE(artist.workspace.document.selected(), (std::vector{blocks[0].id, blocks[2].id}));
    }

    void theCameraSitsInASeat_data() { ToolDriver::inBothViews(); }
    void theCameraSitsInASeat() {
        QFETCH(const bool, inPreview);
        ToolDriver artist(inPreview);
        artist.press(Qt::Key_K);
        artist.click(artist.view(), artist.onSeat(0.25F, 1));
        const View seated = artist.viewpoint().view();
        QVERIFY(glm::distance(seated.eye, {0.25, 1.4 + 1.2, -43.2}) < 0.3F);
        // D = 8.4 and R = 2.2, so C = 8.4 (0.4 + 2.2) / 9.2 - 2.2.
        QCOMPARE(artist.viewpoint().seat(), "North 2, row 2, seat 13: C 174 mm");
        artist.drag(artist.find<Viewport>(), {100, 100}, {200, 100});
        QCOMPARE(artist.viewpoint().view().eye, seated.eye);
        QVERIFY(artist.viewpoint().view().target.x > seated.target.x + 1);
        QCOMPARE(artist.steps(), 0U);
    }
};

QTEST_MAIN(LayoutToolsTest)
#include "LayoutToolsTest.moc"
