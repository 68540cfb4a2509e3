#include "app/editor/stands/SectionPlot.h"
#include "core/project/items/PaintLayers.h"
#include "core/runtime/crowd/Spectator.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TestImages.h"

#include <QComboBox>
#include <QPushButton>

using namespace grandstand;

namespace {

QDialog* dialogOf(const EditorDriver& artist) {
    const QList<QDialog*> dialogs = artist.window->findChildren<QDialog*>();
    const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
    return shown == dialogs.end() ? nullptr : *shown;
}

template <class Widget>
Widget& setting(const EditorDriver& artist, const QString& key) {
    return *dialogOf(artist)->findChild<Widget*>(key);
}

void typeInto(const EditorDriver& artist, const QString& key, const QString& text, bool enter = true) {
    auto& field = setting<QLineEdit>(artist, key);
    QApplication::setActiveWindow(field.window());
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
    if (enter) {
        QTest::keyClick(&field, Qt::Key_Return);
    }
}

void pickNext(const EditorDriver& artist, const QString& key) {
    QTest::keyClick(&setting<QComboBox>(artist, key), Qt::Key_Down);
}

void clickInDialog(EditorDriver& artist, const QString& text) {
    artist.click(EditorDriver::buttonIn(*dialogOf(artist), text));
}

/// The sample, with blocks of 24 x 12 seats whose front rows are 10 m from the touchlines.
Project twoBlocks() {
    Project project = sampleProject();
    for (const char* id : {"north", "south"}) {
        auto& block = edit<Block>(project, id);
        block.width = 13.2;
        block.rows = 12;
        block.position = {0, 0.8, std::copysign(43.6, block.position.z)};
    }
    return project;
}

std::optional<Color> cardOf(const EditorDriver& artist, const Id& block, int row, int column) {
    return parseColor(valueAt(*findItem<Block>(artist.project(), block), displayLayer, row, column));
}

/// How far the first seat's card is up at the moment that the window shows.
float cardOnShow(EditorDriver& artist) {
    const Pack::Crowd& crowd = artist.pack().crowd;
    const MatchClock& clock = artist.workspace.clock;
    const auto& match = clock.scenario()->match;
    const std::vector<MatchEvent> goals = goalsAmong(*match.events);
    CrowdPlayer player(crowd);
    const CrowdFrame& frame =
        player.evaluate({{*match.events, goals, *match.ball}, clock.scenario()->conditions, clock.time()});
    return spectatorAt(crowd, frame, 0, 0, {}).card;
}

} // namespace

class StandsTest : public QObject {
    Q_OBJECT

private slots:
    void twoClicksBuildABowlThatOneUndoTakesAway() {
        Project empty = sampleProject();
        empty.stands = {};
        EditorDriver artist(empty);
        const std::string before = artist.saved();
        artist.trigger("Build a bowl…");
        const std::size_t seats = artist.pack().crowd.seats.size();
        QVERIFY(seats >= 40000 && artist.steps() == 0);
        QCOMPARE(artist.find<QLabel>("bowlCapacity").text(), countText(seats) + " seats");
        clickInDialog(artist, "Build");
        QVERIFY(dialogOf(artist) == nullptr && artist.steps() == 1);
        QCOMPARE(artist.pack().crowd.seats.size(), seats);
        QVERIFY(artist.workspace.baking.problems().empty());
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.saved(), before);
    }

    void theBowlFollowsItsSettingsAndCancellingLeavesNoTrace() {
        EditorDriver artist(twoBlocks());
        const std::string before = artist.saved();
        artist.trigger("Build a bowl…");
        typeInto(artist, "tiers", "1");
        pickNext(artist, "corners");
        QVERIFY(artist.project().stands.size() == 4 && !setting<QWidget>(artist, "upperRows").isVisible());
        QCOMPARE(artist.find<QLabel>("message").text().contains("miss the C-value"), false);
        typeInto(artist, "cValue", "200");
        QVERIFY(artist.find<QLabel>("message").text().contains("miss the C-value"));
        artist.click(setting<QAbstractButton>(artist, "replaces"), {6, 6});
        QCOMPARE(artist.project().stands.size(), 5U);
        clickInDialog(artist, "Cancel");
        QCOMPARE(artist.saved(), before);

        artist.trigger("Build a bowl…");
        artist.press(Qt::Key_Escape);
        QVERIFY(dialogOf(artist) == nullptr && artist.steps() == 0);
        QCOMPARE(artist.pack().crowd.seats.size(), 2U * 24 * 12);
    }

    void textShowsAsItIsTypedAndIsRaisedInTheMatch() {
        EditorDriver artist(twoBlocks());
        const std::string before = artist.saved();
        artist.workspace.document.select("north");
        artist.trigger("Card display…");
        QVERIFY(artist.find<QLabel>("message").text().contains("too small to read"));
        typeInto(artist, "text", "T", false);
        QVERIFY(!artist.find<QLabel>("message").text().contains("too small to read"));
        const Color white(255);
        const std::optional<Color> ground = cardOf(artist, "north", 0, 0);
        QVERIFY(cardOf(artist, "north", 2, 11) == white && cardOf(artist, "north", 2, 7) == ground);
        QVERIFY(cardOf(artist, "north", 10, 8) == white && cardOf(artist, "north", 10, 0) == ground);
        QVERIFY(ground && ground != white && !cardOf(artist, "south", 0, 0));
        QCOMPARE(cardOnShow(artist), 1.0F);

        pickNext(artist, "cue");
        clickInDialog(artist, "Apply");
        // The scenario's first goal is at 20 s.
        QVERIFY(artist.steps() == 1 && artist.workspace.clock.time() > 20 && cardOnShow(artist) == 1);
        artist.workspace.clock.seek(5);
        QCOMPARE(cardOnShow(artist), 0.0F);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.saved(), before);
    }

    void anImageFollowsTheSelectionAndCancellingPutsAllBack() {
        EditorDriver artist(twoBlocks());
        const QTemporaryDir folder;
        const std::string before = artist.saved();
        artist.workspace.clock.seek(100);
        artist.trigger("Card display…");
        QVERIFY(artist.workspace.document.isSelected("main"));
        artist.workspace.document.select("south");
        pickNext(artist, "source");
        QCOMPARE(artist.find<QLabel>("message").text(), "Choose an image.");
        const auto chooseImage = [&](const QString& path) {
            artist.willChoose(path);
            artist.click(*setting<QWidget>(artist, "file").findChild<QPushButton*>());
        };
        chooseImage(artist.file("start.grandstand"));
        QVERIFY(artist.find<QLabel>("message").text().contains("start.grandstand"));
        clickInDialog(artist, "Apply");
        QVERIFY(dialogOf(artist) != nullptr && artist.steps() == 0);

        chooseImage(qt(savePng(folder, "flag.png", bandedImage(60, 40, {pureRed, pureGreen}))));
        QVERIFY(cardOf(artist, "south", 9, 12) == pureRed && cardOf(artist, "south", 2, 12) == pureGreen);
        QVERIFY(!cardOf(artist, "north", 2, 12));
        clickInDialog(artist, "Cancel");
        QCOMPARE(artist.saved(), before);
        QCOMPARE(artist.workspace.clock.time(), 100.0);
    }

    void eachDisplayKeepsItsTextInTheProject() {
        EditorDriver artist(twoBlocks());
        Document& document = artist.workspace.document;
        for (const auto& [block, text] : {std::pair("north", "UP"), {"south", "GO"}}) {
            document.select(block);
            artist.trigger("Card display…");
            typeInto(artist, "text", text, false);
            clickInDialog(artist, "Apply");
        }
        QVERIFY(document.save(document.path()));
        // With nothing selected, it opens on the last.
        for (const auto& [block, text] : {std::pair("north", "UP"), {"", "GO"}}) {
            artist.window->start(artist.file("start.grandstand"));
            artist.settle();
            document.select(block);
            artist.trigger("Card display…");
            QCOMPARE(setting<QLineEdit>(artist, "text").text(), text);
            clickInDialog(artist, "Cancel");
        }
        QCOMPARE(document.selected(), std::vector<Id>{"south"});
    }

    void cardsCanBeTakenAway() {
        Project project = twoBlocks();
        edit<Block>(project, "north").display = {{0, 0, 4, "#ff0000"}};
        EditorDriver artist(project);
        artist.trigger("Card display…");
        pickNext(artist, "source");
        pickNext(artist, "source");
        clickInDialog(artist, "Apply");
        QCOMPARE(artist.pack().crowd.display.size(), 0U);
    }

    void aPackThatIsViewedOffersNeitherDialog() {
        EditorDriver artist(twoBlocks());
        artist.workspace.document.view(share(Pack(artist.pack())), artist.file("pack"));
        const QList<QAction*> actions = artist.window->findChildren<QAction*>();
        for (const QString text : {"Build a bowl…", "Card display…"}) {
            const auto action = std::ranges::find(actions, text, &QAction::text);
            QVERIFY(action != actions.end() && !(*action)->isEnabled());
        }
    }

    void theSectionReadsOutRowsAndSetsTheRise() {
        EditorDriver artist(twoBlocks());
        artist.openTab("Section");
        auto& plot = artist.find<SectionPlot>();
        QVERIFY(plot.reading().startsWith("Select a block"));
        artist.workspace.document.select("north");
        // In front of the back row is an eye 18 m away and 6 m up: 18 x 6.4 / 18.8 - 6 = 0.128.
        QVERIFY2(plot.reading().startsWith("Row 12: C = 128 mm"), qPrintable(plot.reading()));
        const QPointF second = plot.barPlace(1);
        QMouseEvent move(QEvent::MouseMove, second, plot.mapToGlobal(second), Qt::NoButton, {}, {});
        QApplication::sendEvent(&plot, &move);
        QCOMPARE(plot.reading(), "Row 2: C = 222 mm. The eye is 10.8 m from the line and 2.4 m above it.");

        // N = (0.09 x 18.8 + 2 x 0.8) / 10 = 0.329, in steps of 5 mm.
        artist.trigger("For C = 90 mm");
        QCOMPARE(findItem<Block>(artist.project(), "north")->rise, 0.33);
        QCOMPARE(findItem<Block>(artist.project(), "south")->rise, 0.4);
        QVERIFY(plot.reading().startsWith("Row 12: C = 90 mm"));
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(plot.reading().startsWith("Row 12: C = 128 mm"));
    }

    void noRiseIsSetForABlockOnThePitch() {
        Project project = twoBlocks();
        edit<Block>(project, "north").position.z = -20;
        EditorDriver artist(project);
        artist.openTab("Section");
        artist.workspace.document.select("main");
        artist.trigger("For C = 60 mm");
        QVERIFY(artist.steps() == 0 && artist.notice().contains("\"North\""));
    }

    void whatIsOnlyInADraftCannotBeEdited() {
        EditorDriver artist(twoBlocks());
        artist.trigger("Build a bowl");
        Document& document = artist.workspace.document;
        document.select(artist.project().stands[0].blocks[0].id);
        QVERIFY(!document.set(Id(document.selection()), *schemaOf<Block>().parameter("rows"), 5.0));
        QCOMPARE(artist.notice(), "Finish or cancel “Build a bowl” first.");
        QVERIFY(dialogOf(artist) != nullptr && artist.steps() == 0);
    }

    void aTableEditDuringADialogIsKept() {
        EditorDriver artist(twoBlocks());
        artist.trigger("Build a bowl");
        artist.clickCell(0, "period");
        artist.type("7");
        QVERIFY(dialogOf(artist) == nullptr && artist.project().stands.size() == 1);
        QCOMPARE(artist.workspace.document.history().committed().modes[0].period, 7.0);
    }
};

QTEST_MAIN(StandsTest)
#include "StandsTest.moc"
