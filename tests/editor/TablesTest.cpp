#include "app/editor/panels/ProblemList.h"
#include "app/editor/people/PeoplePanel.h"
#include "app/editor/people/TeamColorPicker.h"
#include "app/editor/textureaddresses/AddressGrid.h"
#include "app/editor/vibration/VibrationPlot.h"
#include "core/atlas/AtlasPacking.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TemplateIds.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/templates/StarterProject.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/SampleProject.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSignalSpy>

#include <numeric>

using namespace grandstand;

namespace {

void paste(EditorDriver& artist, const QString& text) {
    QApplication::clipboard()->setText(text);
    artist.press(Qt::Key_V, Qt::ControlModifier);
}

/// Imports `path` into the table on show by way of `buttons` in the dialog, and gives the changes that it listed.
QString importThroughDialog(EditorDriver& artist, const QString& path, const QStringList& buttons) {
    QString listed;
    artist.willChoose(path);
    artist.expectDialog([&](QDialog& dialog) {
        for (const QString& button : buttons) {
            listed = dialog.findChild<QPlainTextEdit*>("changes")->toPlainText();
            EditorDriver::buttonIn(dialog, button).click();
        }
    });
    artist.clickButton("Import CSV");
    return listed;
}

/// A standing figure of one colour.
void drawFan(const QString& path, QColor color) {
    QImage image(40, 120, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter(&image).fillRect(4, 0, 32, 120, color);
    QVERIFY(image.save(path));
}

/// The colour at the chest of the pack's last person.
Color chestColor(const Pack& pack) {
    const Image sprite = spriteOf(*pack.crowd.atlas, pack.crowd.persons.back().clips[0][0].first).color;
    return sprite.at(sprite.width / 2, sprite.height / 2);
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedColumnMayBringItsHeading() {
        EditorDriver artist(groundCalled("Ground"));
        artist.clickCell(0, "duration");
        QApplication::clipboard()->setText("Duration (ms)\n3\n4\n");
        artist.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(artist.steps(), 0U);
        QApplication::clipboard()->setText("Duration (s)\n3\n4\n");
        artist.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(artist.project().modes[0].duration == 3 && artist.project().modes[1].duration == 4);
        // What was pasted stays selected, so copying gives it back.
        artist.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().simplified(), "3 4");
    }

    void pastesWhatSpreadsheetsCopy() {
        EditorDriver artist(starterProject());
        const auto mode = [&](int row) { return artist.project().modes[row]; };
        artist.clickCell(1, "amplitude");
        paste(artist, "0,11\t1,5\r\n0,12\t2,5\r\n");
        QCOMPARE(std::tuple(mode(1).amplitude, mode(1).period, mode(2).amplitude, mode(2).period),
                 std::tuple(0.11, 1.5, 0.12, 2.5));
        QCOMPARE(artist.steps(), 1U);

        artist.press(Qt::Key_Down, Qt::ShiftModifier);
        artist.press(Qt::Key_Right, Qt::ShiftModifier);
        artist.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().remove('\r'), "0.11\t1.5\n0.12\t2.5\n");
        paste(artist, "0.3\n");
        QCOMPARE(std::tuple(mode(1).amplitude, mode(2).period), std::tuple(0.3, 0.3));

        const std::string before = artist.saved();
        paste(artist, "0.2\t1\n0.2\t0\n");
        QVERIFY2(artist.notice().contains("row 3, column Period"), qPrintable(artist.notice()));
        QCOMPARE(artist.saved(), before);

        paste(artist, "Period\tMode\n7\tGOAL\n3\t'=sway\n");
        QCOMPARE(mode(modeRow(artist.project(), "goal")).period, 7.0);
        QCOMPARE(mode(modeRow(artist.project(), "=sway")).period, 3.0);
        QCOMPARE(artist.notice(), "Changed mode \"goal\": period from 0.3 to 7\nAdded mode \"=sway\": period 3");
    }

    void aWholeTableComesBackFromTheClipboardAndFromCsv() {
        EditorDriver artist(starterProject());
        artist.clickCell(1, "name");
        artist.type("+up");
        const std::string before = artist.saved();
        artist.press(Qt::Key_A, Qt::ControlModifier);
        artist.press(Qt::Key_C, Qt::ControlModifier);
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.startsWith("mode\tamplitude") && copied.contains("\n'+up\t"));
        artist.willChoose(artist.file("modes.csv"));
        artist.clickButton("Export CSV");

        for (const bool fromFile : {false, true}) {
            artist.clickCell(1, "period");
            artist.type("33");
            QCOMPARE(artist.project().modes[1].period, 33.0);
            if (fromFile) {
                importThroughDialog(artist, artist.file("modes.csv"), {"Import"});
            } else {
                paste(artist, copied);
            }
            QCOMPARE(artist.saved(), before);
        }
    }

    void pastedNumbersAreSettledByTheirBlock() {
        EditorDriver artist(starterProject());
        artist.clickCell(1, "priority");
        paste(artist, "1,000\t0.5\n");
        QCOMPARE(artist.project().modes[1].priority, 1000);
        artist.clickCell(1, "duration");
        paste(artist, "00:05:00\n");
        QVERIFY2(artist.notice().contains("300 or 5"), qPrintable(artist.notice()));
        paste(artist, "00:05:00\n01:30:00\n");
        QCOMPARE(std::tuple(artist.project().modes[1].duration, artist.project().modes[2].duration),
                 std::tuple(5.0, 90.0));
    }

    void theClockTakesNoThousandsForDecimals() {
        EditorDriver artist(starterProject());
        for (const char* typed : {"0:30", "2,750"}) {
            auto& clock = artist.find<QLineEdit>("clock");
            artist.click(clock);
            clock.selectAll();
            artist.type(typed);
        }
        QVERIFY2(artist.notice().contains("2.75 or 2750"), qPrintable(artist.notice()));
        QCOMPARE(artist.workspace.clock.time(), 30.0);
    }

    void anImportListsItsChangesAndUpdatesOrReplaces() {
        EditorDriver artist(starterProject());
        const std::size_t rules = artist.project().rules.size();
        const QString path = artist.file("rules.csv");
        QVERIFY(writeFile(path.toStdString(), "event,relation,mode,minimumPassion\ngoal,for,chant,0.9\n"));
        artist.openTab("Rules");
        const QString added = "Added rule \"goal, for\": mode \"chant\", minimumPassion 0.9";
        QCOMPARE(importThroughDialog(artist, path, {"Cancel"}), added);
        QCOMPARE(artist.steps(), 0U);
        QCOMPARE(importThroughDialog(artist, path, {"Import"}), added);
        QCOMPARE(artist.project().rules.size(), rules + 1);
        QCOMPARE(importThroughDialog(artist, path, {"Replace the table", "Import"}).count("Removed rule"),
                 static_cast<qsizetype>(rules));
        QCOMPARE(artist.project().rules.size(), 1U);
        QCOMPARE(artist.steps(), 2U);

        artist.willChoose(path);
        artist.clickButton("Import CSV");
        QVERIFY(artist.notice().endsWith("nothing changed."));
        QVERIFY(writeFile(path.toStdString(), "event,relation,mode\nriot,for,chant\n"));
        artist.willChoose(path);
        artist.clickButton("Import CSV");
        QVERIFY(artist.notice().contains("rules.csv: row 2, column A"));
    }

    void deletingAModeSaysWhatWentWithIt() {
        EditorDriver artist(starterProject());
        const QSignalSpy news(&artist.workspace.document, &Document::told);
        artist.clickCell(modeRow(artist.project(), "attack"), "name");
        artist.clickButton("Delete rows");
        QCOMPARE(news.size(), 1);
        QCOMPARE(news[0][0], "That also deleted 1 texture address and 2 rules. Undo brings it all back.");
        artist.openTab("Rules");
        artist.clickCell(0, "event");
        artist.clickButton("Delete rows");
        QCOMPARE(artist.steps(), 2U);
        QCOMPARE(news.size(), 1);

        artist.workspace.document.select(templateId("mode", "dismay"));
        artist.window->setFocus();
        artist.press(Qt::Key_Delete);
        QCOMPARE(news.size(), 2);
        QVERIFY(news[1][0].toString().contains("and 1 rule."));
    }

    /// The tenth row's number is wider, which brings up a scroll bar under columns that only just fitted.
    void aNewModeComesIntoView() {
        Project project = starterProject();
        removeItem(project, Id(project.modes[9].id));
        EditorDriver artist(project);
        artist.openTab("Vibration");
        auto& table = artist.find<ItemTable>();
        table.hideColumn(1);
        table.hideColumn(2);
        table.setColumnWidth(0, table.columnWidth(0) + table.viewport()->width() - table.horizontalHeader()->length());
        artist.settle();
        artist.clickButton("Add mode");
        artist.settle();
        QTRY_VERIFY(table.viewport()->rect().contains(table.visualRect(table.model()->index(9, 0))));

        artist.openTab("Texture addresses");
        const auto& grid = artist.find<AddressGrid>();
        QTRY_VERIFY(grid.visibleRegion().contains(grid.cells()[18].area.center()));
    }

    void aBranchIsNotOfferedItselfOrItsDescendants() {
        Project project = starterProject();
        Species& species = project.species.add({{"oak", "oak"}});
        for (const auto& [name, parent] :
             {std::pair("leaf", "twig"), {"twig", "limb"}, {"limb", "trunk"}, {"trunk", ""}, {"bough", "trunk"}}) {
            species.branches.add({{name, name}}).parent = parent;
        }
        EditorDriver artist(project);
        artist.workspace.document.select("limb");
        QApplication::processEvents();
        auto& parents = artist.find<QComboBox>("parent");
        QCOMPARE(parents.count(), 3);
        QCOMPARE(parents.currentText(), "trunk");
        QTest::keyClick(&parents, Qt::Key_Down);
        QCOMPARE(findItem<Branch>(artist.project(), "limb")->parent, "bough");
    }

    void plotHandlesDragAmplitudePeriodAndCentre() {
        using Handle = VibrationPlot::Handle;
        EditorDriver artist(starterProject());
        const int row = modeRow(artist.project(), "goal");
        const auto mode = [&] { return artist.project().modes[row]; };
        const Mode start = mode();
        artist.clickCell(row, "name");
        auto& plot = artist.find<VibrationPlot>();
        const QPoint crest = plot.placeOf(Handle::Amplitude).toPoint();
        const QPoint center = plot.placeOf(Handle::Center).toPoint();

        artist.drag(plot, center, {center.x(), crest.y()});
        QVERIFY(std::abs(mode().center - start.center - start.amplitude) < 0.015);
        artist.drag(plot, crest, {crest.x(), (crest.y() + center.y()) / 2});
        QVERIFY(std::abs(mode().amplitude - start.amplitude / 2) < 0.015);
        const QPoint period = plot.placeOf(Handle::Period).toPoint();
        artist.drag(plot, period, period + QPoint(40, 0));
        QVERIFY(mode().period > 1.2 * start.period);
        QCOMPARE(artist.steps(), 3U);

        artist.clickButton("Hold in preview");
        QCOMPARE(artist.workspace.clock.heldModeIndex(), std::optional(row));
        artist.clickCell(row, "period");
        artist.type("1.5");
        QCOMPARE(mode().period, 1.5);
        QCOMPARE(artist.workspace.clock.heldModeIndex(), std::optional(row));
        artist.clickButton("Holding goal");
        QVERIFY(!artist.workspace.clock.heldModeIndex());
    }

    void posesAreDroppedWeightedCycledAndRemoved() {
        EditorDriver artist(starterProject());
        artist.openTab("Texture addresses");
        auto& grid = artist.find<AddressGrid>();
        const auto cell = [&] { return grid.cells()[1]; };
        const auto mix = [&] { return artist.pack().crowd.modes[0].poses[1]; };
        const Pack::PoseMix asFull = mix();
        for (const BuiltInPose pose : {BuiltInPose::Clapping, BuiltInPose::FistsUp}) {
            QMimeData data;
            data.setData(poseMimeType, QByteArray::number(static_cast<int>(pose)));
            EditorDriver::drop(grid, cell().area.center(), data);
        }
        QCOMPARE(mix().weights, (std::vector<double>{0, 1, 0, 0, 1, 0, 0, 0}));
        const QPoint clapping = cell().chips[0].area.center();
        artist.drag(grid, clapping, clapping - QPoint(0, 60));
        QCOMPARE(mix().weights[1], 4.0);
        artist.click(grid, cell().playback.center());
        QVERIFY(mix().playback == Playback::Cycle);
        artist.click(grid, cell().chips[0].cross().center());
        artist.click(grid, cell().chips[0].cross().center());
        QCOMPARE(mix().weights, asFull.weights);
    }

    void everyPoseInACellIsNamedInFull() {
        Project project = starterProject();
        for (const Pose& pose : project.poses) {
            project.addresses.edit(0).setWeight(pose.id, 1);
        }
        EditorDriver artist(project);
        artist.openTab("Texture addresses");
        auto& grid = artist.find<AddressGrid>();
        const QFontMetrics metrics(poseCaptionFont(grid.font()));
        QCOMPARE(grid.cells()[0].chips.size(), project.poses.size());
        for (const AddressGrid::Chip& chip : grid.cells()[0].chips) {
            const QSize name = metrics.tightBoundingRect(qt(project.poses.find(chip.pose)->name)).size();
            QVERIFY(name.width() < chip.caption().width() && name.height() <= chip.caption().height());
            const QImage caption = grid.grab(chip.caption()).toImage();
            int inkedColumns = 0;
            for (int x = 0; x < caption.width(); ++x) {
                bool inked = false;
                for (int y = 0; y < caption.height(); ++y) {
                    inked = inked || qGray(caption.pixel(x, y)) > 128;
                }
                inkedColumns += inked ? 1 : 0;
            }
            QVERIFY(inkedColumns > name.width() / 2);
        }
    }

    void aDroppedSpriteJoinsTheCrowdAndFollowsItsFile() {
        Project project = starterProject();
        project.stands = sampleProject().stands;
        EditorDriver artist(project);
        const QString path = artist.file("fan.png");
        drawFan(path, Qt::green);
        artist.openTab("People");
        EditorDriver::dropFile(artist.find<PeoplePanel>(), {3, 3}, path);
        QCOMPARE(chestColor(artist.pack()), Color(0, 255, 0));

        drawFan(path, Qt::blue);
        EditorDriver::waitUntil([&] { return chestColor(*artist.workspace.baking.pack()) == Color(0, 0, 255); });

        auto& picker = artist.find<TeamColorPicker>();
        artist.click(picker, picker.pictureRect().center());
        const Pack& pack = artist.pack();
        const Mask mask = spriteOf(*pack.crowd.atlas, pack.crowd.persons.back().clips[0][0].first).mask;
        QVERIFY(mask.at(mask.width / 2, mask.height / 2).x > 240);

        QVERIFY(QFile::remove(path));
        EditorDriver::waitUntil([&] { return !artist.workspace.baking.problems().empty(); });
        QVERIFY(qt(artist.workspace.baking.problems()[0].message).contains("fan.png"));
    }

    void aProblemLeadsToItsCauseAndItsFix() {
        Project project = starterProject();
        project.crowd.edit().stride = 12;
        EditorDriver artist(project);
        artist.openTab("Problems");
        auto& list = artist.find<ProblemList>();
        QCOMPARE(list.rowCount(), 1);
        artist.click(*list.viewport(), {40, 10});
        QCOMPARE(artist.find<QLineEdit>("stride").text(), "12");
        artist.click(*list.cellWidget(0, 1));
        artist.settle();
        QCOMPARE(std::gcd(artist.project().crowd->stride, 32), 1);
        QCOMPARE(list.rowCount(), 0);
    }
};

QTEST_MAIN(TablesTest)
#include "TablesTest.moc"
