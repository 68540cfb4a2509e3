#include "app/editor/panels/ProblemList.h"
#include "core/edit/Starter.h"
#include "tests/editor/Artist.h"
#include "tests/support/Swatches.h"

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

void exportTo(Artist& artist, const QString& folder) {
    artist.willChoose(folder);
    artist.press(Qt::Key_E, Qt::ControlModifier);
    artist.settle();
}

/// The folder that the export dialog proposes, and the label of the button that takes it.
QStringList exportProposal(Artist& artist) {
    QStringList proposal;
    artist.expectDialog([&](QDialog& dialog) {
        proposal = static_cast<QFileDialog&>(dialog).selectedFiles();
        for (const QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->isDefault()) {
                proposal += button->text();
            }
        }
        dialog.reject();
    });
    artist.press(Qt::Key_E, Qt::ControlModifier);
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
        QCOMPARE(exportProposal(artist), (QStringList{artist.file("start pack"), "Export"}));
        exportTo(artist, game.filePath("crowd"));
        QVERIFY(QFile::exists(game.filePath("crowd/pack.json")));

        QVERIFY(QFile::copy(artist.file("start.grandstand"), elsewhere.filePath("other.grandstand")));
        openFile(artist, elsewhere.filePath("other.grandstand"));
        QCOMPARE(exportProposal(artist), (QStringList{elsewhere.filePath("other pack"), "Export"}));
        openFile(artist, artist.file("start.grandstand"));
        QCOMPARE(exportProposal(artist), (QStringList{game.filePath("crowd"), "Export"}));
    }

    void shortcutsWorkStraightAfterOpening() {
        Artist artist(smallProject());
        exportTo(artist, artist.file("pack"));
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
