#include "app/editor/panels/ProblemList.h"
#include "core/edit/Starter.h"
#include "core/formats/PackFiles.h"
#include "tests/editor/Artist.h"
#include "tests/support/Sample.h"
#include "tests/support/Swatches.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

using namespace grandstand;

namespace {

/// Quick to bake and to export.
Project smallProject() {
    Project project = starterProject();
    project.people.ownItems().resize(1);
    return project;
}

void openFile(Artist& artist, const QString& path) {
    artist.willChoose(path);
    artist.press(Qt::Key_O, Qt::ControlModifier);
    artist.settle();
}

/// The folder that the export dialog proposes.
QString exportProposal(Artist& artist) {
    artist.press(Qt::Key_E, Qt::ControlModifier);
    const QString proposal = artist.find<QLineEdit>("exportPath").text();
    artist.clickButton("Close");
    return proposal;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void eachProjectRemembersItsExportFolder() {
        Artist artist(smallProject());
        const QTemporaryDir game;
        const QTemporaryDir elsewhere;
        QSettings().setValue("folder", elsewhere.path());
        QCOMPARE(exportProposal(artist), artist.file("start pack"));
        artist.exportTo(game.filePath("crowd"));
        QVERIFY(QFile::exists(game.filePath("crowd/pack.json")));

        QVERIFY(QFile::copy(artist.file("start.grandstand"), elsewhere.filePath("other.grandstand")));
        openFile(artist, elsewhere.filePath("other.grandstand"));
        QCOMPARE(exportProposal(artist), elsewhere.filePath("other pack"));
        openFile(artist, artist.file("start.grandstand"));
        QCOMPARE(exportProposal(artist), game.filePath("crowd"));
    }

    void aProfileMadeInTheDialogIsExportedAndOneKeyExportsAgain() {
        Project project = smallProject();
        project.stands = sampleProject().stands;
        Artist artist(project);
        const int width = artist.pack().crowd.sheet->cellWidth;
        artist.press(Qt::Key_E, Qt::ControlModifier);
        artist.click(artist.find<QPushButton>("newProfile"));
        QTest::keyClick(&artist.find<QComboBox>("sheets"), Qt::Key_Down);
        Artist::waitUntil([&] { return artist.find<QLabel>("packSize").text().endsWith("MB"); });
        artist.exportTo(artist.file("pack"));
        const auto exportedWidth = [&] { return loadPack(artist.file("pack").toStdString())->crowd.sheet->cellWidth; };
        QCOMPARE(exportedWidth(), width / 2);

        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        artist.settle();
        QCOMPARE(exportedWidth(), width);
    }

    void aFailedExportKeepsTheDialogOpenWithTheReason() {
        Artist artist(smallProject());
        artist.exportTo(artist.file("start.grandstand"));
        QVERIFY(artist.find<QLabel>("exportFailure").text().contains("the folder cannot be made"));
    }

    void shortcutsWorkStraightAfterOpening() {
        Artist artist(smallProject());
        artist.exportTo(artist.file("pack"));
        for (const bool byWayOfThePack : {true, false}) {
            byWayOfThePack ? openFile(artist, artist.file("pack/pack.json")) : artist.press(Qt::Key_F2);
            openFile(artist, artist.file("start.grandstand"));
            artist.press(Qt::Key_Period);
            QCOMPARE(artist.workspace.clock.time(), 1.0);
        }
    }

    void locatingOneMissingFileFindsThoseThatMovedWithIt() {
        const QTemporaryDir moved;
        QVERIFY(QDir(moved.path()).mkdir("masks"));
        const Image art = bandedImage(8, 28, {pureRed});
        const auto old = [&](const QString& name) { return moved.filePath("old/" + name).toStdString(); };
        Project project = smallProject();
        List<Picture>& pictures = project.people.edit(0).pictures;
        pictures.add({{"first"}, old("fan.png")}).mask = old("masks/fan.png");
        pictures.add({{"second"}, old("lost.png")});
        const std::string renamed = savePng(moved, "renamed.png", art);
        const std::string mask = savePng(moved, "masks/fan.png", art);
        Artist artist(project);
        artist.openTab("Problems");
        QCOMPARE(artist.find<ProblemList>().rowCount(), 3);

        artist.willChoose(qt(renamed));
        artist.clickButton("Locate");
        artist.settle();
        const List<Picture>& now = artist.project().people[0].pictures;
        QCOMPARE(now[0].file, renamed);
        QCOMPARE(now[0].mask, mask);
        QCOMPARE(now[1].file, old("lost.png"));
        QCOMPARE(artist.find<ProblemList>().rowCount(), 1);
        QCOMPARE(artist.steps(), 1U);
    }
};

QTEST_MAIN(FilesTest)
#include "FilesTest.moc"
