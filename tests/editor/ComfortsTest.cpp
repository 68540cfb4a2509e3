#include "app/editor/document/BackgroundJob.h"
#include "app/editor/export/ExportDialog.h"
#include "app/editor/help/Manual.h"
#include "app/editor/panels/Outliner.h"
#include "app/editor/viewport/Viewport.h"
#include "core/edit/items/Items.h"
#include "core/templates/Templates.h"
#include "tests/editor/EditorDriver.h"

#include <QClipboard>
#include <QDockWidget>
#include <QPushButton>
#include <QTextBrowser>
#include <QThreadPool>

using namespace grandstand;

namespace {

/// From `point`. The eye starts 100 m `back` from it, with its target 10 m ahead. Each turn is two notches.
float distanceAfterWheeling(const EditorDriver& artist, glm::vec3 point, glm::vec3 back, int turns) {
    auto& preview = artist.find<Viewport>();
    Viewpoint& viewpoint = *artist.window->findChild<Viewpoint*>();
    viewpoint.move([&](View& view) { view = {point + 100.0F * back, point + 90.0F * back}; });
    const QPointF middle = QRectF(preview.rect()).center();
    QWheelEvent turn(middle, middle, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    for (int done = 0; done < turns; ++done) {
        QApplication::sendEvent(&preview, &turn);
    }
    return glm::distance(viewpoint.view().eye, point);
}

} // namespace

class ComfortsTest : public QObject {
    Q_OBJECT

private slots:
    void theOutlinerClosesWhatItOpenedForAnEarlierSelection() {
        EditorDriver artist(groundCalled("Ground"));
        const auto rowOf = [&](const char* list) {
            return artist.find<Outliner>().findItems(list, Qt::MatchExactly).front();
        };
        rowOf("Teams")->setExpanded(true);
        artist.workspace.document.select(artist.project().modes[1].id);
        QVERIFY(rowOf("Modes")->isExpanded());
        artist.workspace.document.select(artist.project().regions[1].id);
        QVERIFY(rowOf("Regions")->isExpanded() && rowOf("Teams")->isExpanded() && !rowOf("Modes")->isExpanded());
    }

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

    void returnInTheExportDialogPressesNoQuickFix() {
        Project project = groundCalled("Ground");
        project.modes.edit(0).amplitude = 1;
        EditorDriver artist(project);
        artist.press(Qt::Key_E, Qt::ControlModifier);
        const QDialog* dialog = &artist.find<ExportDialog>();
        QVERIFY(dialog->findChild<QTableWidget*>()->findChild<QPushButton*>() != nullptr);
        const auto buttons = dialog->findChildren<QPushButton*>();
        QCOMPARE((*std::ranges::find(buttons, true, &QPushButton::isDefault))->text(), "Export");
    }

    void theManualIsSearchedAcrossItsPages() {
        EditorDriver artist(groundCalled("Ground"));
        Manual manual(artist.window.get());
        manual.findChild<QLineEdit*>("search")->setText("metrica");
        const auto* page = manual.findChild<QTextBrowser*>();
        QCOMPARE(page->source().fileName(), "matches.md");
        QCOMPARE(page->textCursor().selectedText(), "Metrica");
    }

    void markupAndJapaneseInANameShowAsTyped() {
        const QString name = "<b>北</b> & East";
        Project project = groundCalled(name.toStdString());
        project.stands.add({{"stand", project.name}}).blocks.add({{"block", project.name}});
        project.regions.edit(0).name = project.name;
        project.scenarios.edit(0).name = project.name;
        project.cameras.add({{"camera", project.name}});
        EditorDriver artist(project);
        artist.runCommand("brush");
        int shown = 0;
        for (const char* id : {"block", "stand", "camera"}) {
            artist.workspace.document.select(id);
            artist.settle();
            for (const QWidget* widget : artist.window->findChildren<QWidget*>()) {
                if (const auto* label = qobject_cast<const QLabel*>(widget);
                    label != nullptr && label->text().contains("北")) {
                    QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
                    shown += label->text().contains(name) ? 1 : 0;
                }
                QVERIFY2(!widget->toolTip().contains("<b>北"), qPrintable(widget->toolTip()));
            }
        }
        QVERIFY(shown >= 3);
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

    void exportStaysInSightInANarrowWindow() {
        EditorDriver artist(groundCalled("Ground"));
        artist.window->resize(900, artist.window->height());
        EditorDriver::waitUntil([&] { return artist.window->width() < 1070; });
        const auto& button = artist.find<QToolButton>("primary");
        QVERIFY(button.text().contains("Export") && button.visibleRegion() == button.rect());
    }

    void aCommandThatShowsSettingsBringsUpTheInspector() {
        EditorDriver artist(groundCalled("Ground"));
        artist.press(Qt::Key_5, Qt::AltModifier);
        const QWidget* inspector = artist.window->findChild<QDockWidget*>("Inspector");
        QVERIFY(inspector->visibleRegion().isEmpty());
        artist.trigger("Scenario settings");
        QVERIFY(!inspector->visibleRegion().isEmpty());
    }

    void theFirstSaveNamesTheProjectWithoutAStep() {
        EditorDriver artist(groundCalled("Ground"));
        Document& document = artist.workspace.document;
        document.open(findTemplate("empty")->build(), {});
        document.set(artist.project().modes[0].id, *schemaOf<Mode>().parameter("period"), 9.0);
        QVERIFY(!document.save(artist.file("missing/Lost.grandstand")));
        QCOMPARE(artist.project().name, "Empty ground");
        QVERIFY(document.save(artist.file("Derby.grandstand")));
        QCOMPARE(loadProject(document.path().toStdString()).value().name, "Derby");
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(artist.project().modes[0].period != 9 && artist.project().name == "Derby");
    }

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

    void theStartPageTakesOneChoice() {
        EditorDriver artist(groundCalled("Ground"));
        int created = 0;
        connect(&artist.workspace.document, &Document::replaced, this, [&] { ++created; });
        artist.expectDialog([](QDialog& page) {
            auto* card = page.findChild<QPushButton*>("empty");
            card->click();
            card->click();
        });
        artist.trigger("Start page");
        EditorDriver::waitUntil([&] { return created > 0; });
        artist.settle();
        QCOMPARE(created, 1);
    }

    void theExportReportNamesItsHeaviestCamera() {
        Project project = groundCalled("Ground");
        project.stands.add({{"stand", "Stand"}}).blocks.add({{"block", "Block"}});
        project.cameras = {};
        for (const auto& [name, height] : {std::pair("sky", 900), std::pair("down", 0), std::pair("cloud", 800)}) {
            Camera& camera = project.cameras.add({{name, name}});
            camera.eye = {0, 60, 60};
            camera.target = {0, height, 0};
        }
        EditorDriver artist(project);
        artist.press(Qt::Key_E, Qt::ControlModifier);
        const auto& origin = artist.find<QLabel>("heaviestOrigin");
        EditorDriver::waitUntil([&] { return !origin.text().isEmpty(); });
        const QString quads = artist.find<QLabel>("quadsExported").text().section(' ', 0, 0);
        QVERIFY2(origin.text().startsWith("From “down” at 1920 x 1080: " + quads + " quads of crowd and 0 of"),
                 qPrintable(origin.text()));
    }

    void anotherScenarioEndsTheLoop() {
        Project project = groundCalled("Ground");
        Scenario& night = project.scenarios.add(project.scenarios[0]);
        night.id = night.name = "night";
        night.events = {};
        EditorDriver artist(project);
        MatchClock& clock = artist.workspace.clock;
        artist.press(Qt::Key_Space, Qt::ShiftModifier);
        artist.workspace.document.select(project.scenarios[0].id);
        QVERIFY(clock.loop().has_value());
        artist.workspace.document.select("night");
        QVERIFY(!clock.loop().has_value());
    }

    void theExportReportWaitsForMoreThanADraft() {
        EditorDriver artist(groundCalled("Ground"));
        Document& document = artist.workspace.document;
        artist.press(Qt::Key_E, Qt::ControlModifier);
        const auto& size = artist.find<QLabel>("packSize");
        document.beginGesture("Rename");
        document.draft([](Project& project) {
            project.name = "Other";
            return Result<>();
        });
        artist.settle();
        for (int job = 0; job < 2; ++job) {
            BackgroundJob::pool().waitForDone();
            QApplication::processEvents();
        }
        QCOMPARE(size.text(), "…");
        document.endGesture();
        EditorDriver::waitUntil([&] { return size.text().endsWith("MB"); });
    }

    void theScenarioOnShowComesBackWithItsProject() {
        Project project = groundCalled("Ground");
        Scenario& night = project.scenarios.add(project.scenarios[0]);
        night.id = night.name = "night";
        night.events = {};
        EditorDriver artist(project);
        artist.workspace.clock.chooseScenario("night");
        artist.window->start(artist.file("start.grandstand"));
        artist.settle();
        QCOMPARE(artist.workspace.clock.scenario()->name, "night");
    }

    void theWheelKeepsWhatIsUnderThePointerThere() {
        EditorDriver artist(groundCalled("Ground"));
        auto& preview = artist.find<Viewport>();
        const auto projection = [&] {
            return ViewProjection(artist.window->findChild<Viewpoint*>()->view(), preview.size());
        };
        const QPointF pointer(40, 60);
        const Ray before = projection().rayAt(pointer);
        QWheelEvent turn(pointer, pointer, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&preview, &turn);
        const Ray after = projection().rayAt(pointer);
        QVERIFY(glm::distance(after.origin, before.origin) > 5);
        QVERIFY(glm::distance(after.direction, before.direction) < 1e-3);
        QVERIFY(glm::distance(glm::normalize(after.origin - before.origin), before.direction) < 1e-3);
    }

    void theWheelClosesOnSeatsThatLieBeyondTheTarget() {
        Project project = groundCalled("Ground");
        project.stands = {};
        addBlockAt(project, {}, {0, -42}).value();
        const EditorDriver artist(project);
        const glm::vec3 chest = layOutSeats(project.stands[0].blocks[0]).seats[150].position + toChest;
        QVERIFY(std::abs(distanceAfterWheeling(artist, chest, {0, 0.6F, 0.8F}, 1) - 100 * 0.85 * 0.85) < 0.1);
    }

    void theWheelClosesOnBuiltSurfacesThatLieBeyondTheTarget() {
        const EditorDriver artist(groundCalled("Ground"));
        const glm::vec3 grass(10, 0, 5);
        const glm::vec3 back(0, 0.8F, 0.6F);
        QVERIFY(std::abs(distanceAfterWheeling(artist, grass, back, 1) - 100 * 0.85 * 0.85) < 0.1);
        QVERIFY(std::abs(distanceAfterWheeling(artist, grass, back, 21) - 2) < 0.1);
    }

    void aCrowdOnItsFeetHidesNoPaint() {
        EditorDriver artist(findTemplate("league-ground")->build());
        artist.trigger("Brush");
        artist.window->findChild<PaintToolset*>()->palette.settings.opacity = 100;
        const Color home = artist.project().regions[0].color;
        const auto markedIn = [&](const std::string& mode) {
            artist.workspace.clock.holdMode(artist.project().modes[modeRow(artist.project(), mode)].id);
            const QImage picture = artist.find<Viewport>().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4);
            return std::ranges::count(pixels, qRgb(home.r, home.g, home.b));
        };
        const auto seated = markedIn("watching");
        QVERIFY(seated > 1000);
        QVERIFY(std::abs(markedIn("goal") - seated) < seated / 100);
    }

    void resettingTheLayoutKeepsTheWindowsSize() {
        const EditorDriver artist(groundCalled("Ground"));
        artist.window->resize(1300, 720);
        const QSize before = artist.window->size();
        artist.trigger("Reset the layout");
        QCOMPARE(artist.window->size(), before);
    }

    void aPanelThatComesBackIsInFront() {
        const EditorDriver artist(groundCalled("Ground"));
        auto& inspector = *artist.window->findChild<QDockWidget*>("Inspector");
        inspector.setFloating(true);
        QApplication::processEvents();
        inspector.setFloating(false);
        QApplication::processEvents();
        QTRY_VERIFY(!inspector.visibleRegion().isEmpty());
        inspector.toggleViewAction()->trigger();
        QApplication::processEvents();
        QVERIFY(inspector.visibleRegion().isEmpty());
        inspector.toggleViewAction()->trigger();
        QTRY_VERIFY(!inspector.visibleRegion().isEmpty());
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
};

QTEST_MAIN(ComfortsTest)
#include "ComfortsTest.moc"
