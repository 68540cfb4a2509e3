#include "core/edit/files/ProjectOpening.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/images/Images.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestImages.h"

using namespace grandstand;

namespace {

void renameProject(EditorDriver& artist, const QString& name) {
    artist.press(Qt::Key_F2);
    artist.type(name);
}

void willClick(EditorDriver& artist, const QString& text) {
    artist.expectDialog([text](QDialog& dialog) { EditorDriver::buttonIn(dialog, text).click(); });
}

QFileInfoList autosaves() {
    return QDir(qt(Autosave::folder())).entryInfoList({"*.grandstand"});
}

} // namespace

class AutosaveAndDiskChangesTest : public QObject {
    Q_OBJECT

private slots:
    void autosaveKeepsUnsavedWorkUntilItIsSaved() {
        EditorDriver artist(groundCalled("Old"));
        renameProject(artist, "New");
        EditorDriver::waitUntil([] { return !autosaves().isEmpty(); });
        QCOMPARE(loadProject(autosaves()[0].filePath().toStdString())->name, "New");
        QCOMPARE(loadProject(artist.file("start.grandstand").toStdString())->name, "Old");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        EditorDriver::waitUntil([] { return autosaves().isEmpty(); });
    }

    void abandonedWorkIsOfferedAndComesBackUnsaved() {
        EditorDriver artist(groundCalled("Old"));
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
        EditorDriver::waitUntil([&] { return artist.project().name == "Lost"; });
        QVERIFY(artist.window->isWindowModified());
        EditorDriver::waitUntil([] { return abandonedCopies(Autosave::folder()).empty(); });
        QCOMPARE(autosaves().size(), 1);
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Lost");
    }

    void aChangeOnDiskIsLoadedWhereThatLosesNothing() {
        EditorDriver artist(groundCalled("Old"));
        QVERIFY(saveProject(groundCalled("Theirs"), artist.file("start.grandstand").toStdString()));
        EditorDriver::waitUntil([&] { return artist.project().name == "Theirs"; });
        QVERIFY(!artist.window->isWindowModified());
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.project().name, "Old");

        artist.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(writeFile(artist.file("start.grandstand").toStdString(), "{\n<<<<<<< HEAD\n"));
        EditorDriver::waitUntil([&] { return artist.window->findChild<QFrame*>("banner")->isVisible(); });
        QVERIFY(artist.find<QFrame>("banner").findChild<QLabel*>()->text().contains("line 2: a merge conflict"));
        QCOMPARE(artist.project().name, "Theirs");
    }

    void aChangeOnDiskIsNeverOverwrittenUnasked() {
        EditorDriver artist(groundCalled("Old"));
        const std::string path = artist.file("start.grandstand").toStdString();
        renameProject(artist, "Mine");
        QVERIFY(saveProject(groundCalled("Theirs"), path));
        EditorDriver::waitUntil([&] { return artist.window->findChild<QFrame*>("banner")->isVisible(); });
        artist.clickButton("Keep mine");
        willClick(artist, "Cancel");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Theirs");
        willClick(artist, "Overwrite");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Mine");
    }

    void aChangeThatWasLoadedAndUndoneIsNotOverwrittenUnasked() {
        EditorDriver artist(groundCalled("Old"));
        const std::string path = artist.file("start.grandstand").toStdString();
        QVERIFY(saveProject(groundCalled("Theirs"), path));
        EditorDriver::waitUntil([&] { return artist.project().name == "Theirs"; });
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        renameProject(artist, "Mine");
        willClick(artist, "Cancel");
        artist.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(path)->name, "Theirs");
    }

    void relinksAndCollectsFromTheCommandPalette() {
        const TempFolder art;
        art.write("moved/fan.png", encodePng(bandedImage(8, 28, {pureRed})));
        Project project = groundCalled("Old");
        project.people.edit(0).pictures.add({{"picture"}, art.path("fan.png")});
        EditorDriver artist(project);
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
        EditorDriver::waitUntil([&] { return file().endsWith("moved/fan.png"); });
        chooseAfter("collect", artist.file("box"));
        EditorDriver::waitUntil(
            [&] { return artist.workspace.document.path() == artist.file("box/start.grandstand"); });
        QCOMPARE(file(), artist.file("box/assets/moved/fan.png"));
        QVERIFY(QFile::exists(file()) && !artist.window->isWindowModified());
    }
};

QTEST_MAIN(AutosaveAndDiskChangesTest)
#include "AutosaveAndDiskChangesTest.moc"
