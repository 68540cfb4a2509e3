#include "app/editor/exporting/ExportDialog.h"
#include "app/editor/help/Manual.h"
#include "app/editor/panels/Outliner.h"
#include "core/edit/Starter.h"
#include "core/formats/Files.h"
#include "core/formats/Images.h"
#include "tests/editor/Artist.h"
#include "tests/support/Scratch.h"
#include "tests/support/Swatches.h"

#include <QPushButton>
#include <QTextBrowser>

using namespace grandstand;

namespace {

Project groundCalled(const std::string& name) {
    Project project = starterProject();
    project.name = name;
    project.people.ownItems().resize(1);
    return project;
}

void renameProject(Artist& artist, const QString& name) {
    artist.press(Qt::Key_F2);
    artist.type(name);
}

void runCommand(Artist& artist, const QString& typed) {
    artist.expectDialog([typed](QDialog& palette) {
        QTest::keyClicks(palette.findChild<QLineEdit*>(), typed);
        QTest::keyClick(palette.findChild<QLineEdit*>(), Qt::Key_Return);
    });
    artist.press(Qt::Key_K, Qt::ControlModifier);
    Artist::waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
    QApplication::processEvents();
}

void willClick(Artist& artist, const QString& text) {
    artist.expectDialog([text](QDialog& dialog) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().remove('&') == text) {
                button->click();
                return;
            }
        }
        qFatal("No button says \"%s\".", qPrintable(text));
    });
}

QFileInfoList autosaves() {
    return QDir(qt(Autosave::folder())).entryInfoList({"*.grandstand"});
}

} // namespace

class SafeguardsTest : public QObject {
    Q_OBJECT

private slots:
    void autosaveKeepsUnsavedWorkUntilItIsSaved() {
        Artist artist(groundCalled("Old"));
        renameProject(artist, "New");
        Artist::waitUntil([] { return !autosaves().isEmpty(); });
        QCOMPARE(loadProject(autosaves()[0].filePath().toStdString())->name, "New");
        QCOMPARE(loadProject(artist.file("start.grandstand").toStdString())->name, "Old");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        Artist::waitUntil([] { return autosaves().isEmpty(); });
    }

    void abandonedWorkIsOfferedAndComesBackUnsaved() {
        Artist artist(groundCalled("Old"));
        const std::string path = artist.file("start.grandstand").toStdString();
        {
            RecoveryCopy crashed(artist.file("elsewhere").toStdString());
            QVERIFY(crashed.write(groundCalled("Lost"), {path, revisionOf(path)}));
            QVERIFY(QDir().mkpath(qt(Autosave::folder())));
            for (const QFileInfo& file : QDir(artist.file("elsewhere")).entryInfoList({"*.grandstand", "*.origin"})) {
                QVERIFY(QFile::copy(file.filePath(), qt(Autosave::folder()) + '/' + file.fileName()));
            }
        }
        willClick(artist, "Recover");
        artist.window->greet();
        Artist::waitUntil([&] { return artist.project().name == "Lost"; });
        QVERIFY(artist.window->isWindowModified());
        Artist::waitUntil([] { return abandonedCopies(Autosave::folder()).empty(); });
        QCOMPARE(autosaves().size(), 1);
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Lost");
    }

    void aChangeOnDiskIsLoadedWhereThatLosesNothing() {
        Artist artist(groundCalled("Old"));
        QVERIFY(saveProject(groundCalled("Theirs"), artist.file("start.grandstand").toStdString()));
        Artist::waitUntil([&] { return artist.project().name == "Theirs"; });
        QVERIFY(!artist.window->isWindowModified());
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.project().name, "Old");

        artist.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(writeFile(artist.file("start.grandstand").toStdString(), "{\n<<<<<<< HEAD\n"));
        Artist::waitUntil([&] { return artist.window->findChild<QFrame*>("banner")->isVisible(); });
        QVERIFY(artist.find<QFrame>("banner").findChild<QLabel*>()->text().contains("line 2: a merge conflict"));
        QCOMPARE(artist.project().name, "Theirs");
    }

    void aChangeOnDiskIsNeverOverwrittenUnasked() {
        Artist artist(groundCalled("Old"));
        const std::string path = artist.file("start.grandstand").toStdString();
        renameProject(artist, "Mine");
        QVERIFY(saveProject(groundCalled("Theirs"), path));
        Artist::waitUntil([&] { return artist.window->findChild<QFrame*>("banner")->isVisible(); });
        artist.clickButton("Keep mine");
        willClick(artist, "Cancel");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Theirs");
        willClick(artist, "Overwrite");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Mine");
    }

    void aChangeThatWasLoadedAndUndoneIsNotOverwrittenUnasked() {
        Artist artist(groundCalled("Old"));
        const std::string path = artist.file("start.grandstand").toStdString();
        QVERIFY(saveProject(groundCalled("Theirs"), path));
        Artist::waitUntil([&] { return artist.project().name == "Theirs"; });
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        renameProject(artist, "Mine");
        willClick(artist, "Cancel");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Theirs");
    }

    void theOutlinerClosesWhatItOpenedForAnEarlierSelection() {
        Artist artist(groundCalled("Ground"));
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
        Artist artist(groundCalled("Ground"));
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
        Artist artist(project);
        artist.press(Qt::Key_E, Qt::ControlModifier);
        const QDialog* dialog = &artist.find<ExportDialog>();
        QVERIFY(dialog->findChild<QTableWidget*>()->findChild<QPushButton*>() != nullptr);
        const auto buttons = dialog->findChildren<QPushButton*>();
        QCOMPARE((*std::ranges::find(buttons, true, &QPushButton::isDefault))->text(), "Export");
    }

    void theManualIsSearchedAcrossItsPages() {
        Artist artist(groundCalled("Ground"));
        Manual manual(artist.window.get());
        manual.findChild<QLineEdit*>("search")->setText("metrica");
        const auto* page = manual.findChild<QTextBrowser*>();
        QCOMPARE(page->source().fileName(), "matches.md");
        QCOMPARE(page->textCursor().selectedText(), "Metrica");
    }

    void relinksAndCollectsFromTheCommandPalette() {
        const Scratch art;
        art.write("moved/fan.png", encodePng(bandedImage(8, 28, {pureRed})));
        Project project = groundCalled("Old");
        project.people.edit(0).pictures.add({{"picture"}, art.path("fan.png")});
        Artist artist(project);
        const auto file = [&] { return qt(findItem<Picture>(artist.project(), "picture")->file); };
        const auto chooseAfter = [&](const QString& command, const QString& folder) {
            artist.expectDialog([&artist, command, folder](QDialog& palette) {
                artist.willChoose(folder);
                QTest::keyClicks(palette.findChild<QLineEdit*>(), command);
                QTest::keyClick(palette.findChild<QLineEdit*>(), Qt::Key_Return);
            });
            artist.press(Qt::Key_K, Qt::ControlModifier);
        };
        chooseAfter("files missing", qt(art.path("moved")));
        Artist::waitUntil([&] { return file().endsWith("moved/fan.png"); });
        chooseAfter("collect", artist.file("box"));
        Artist::waitUntil([&] { return artist.workspace.document.path() == artist.file("box/start.grandstand"); });
        QCOMPARE(file(), artist.file("box/assets/moved/fan.png"));
        QVERIFY(QFile::exists(file()) && !artist.window->isWindowModified());
    }

    void markupAndJapaneseInANameShowAsTyped() {
        const QString name = "<b>北</b> & East";
        Project project = groundCalled(name.toStdString());
        project.stands.add({{"stand", project.name}}).blocks.add({{"block", project.name}});
        project.regions.edit(0).name = project.name;
        project.scenarios.edit(0).name = project.name;
        project.cameras.add({{"camera", project.name}});
        Artist artist(project);
        runCommand(artist, "brush");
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
        Artist artist(groundCalled("Old"));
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
};

QTEST_MAIN(SafeguardsTest)
#include "SafeguardsTest.moc"
