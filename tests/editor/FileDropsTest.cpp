#include "app/editor/people/PeoplePanel.h"
#include "app/editor/textureaddresses/AddressGrid.h"
#include "app/editor/trees/SpeciesPanel.h"
#include "core/stands/seats/SeatLayout.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QDockWidget>
#include <QPainter>
#include <QPushButton>

using namespace grandstand;

namespace {

constexpr const char* droppedLog = "time,event,team\n0,kick-off,home\n70,goal,away\n";

void dropPaths(QWidget& widget, const std::vector<std::string>& paths, QPoint at = {3, 3}) {
    QList<QUrl> urls;
    for (const std::string& path : paths) {
        urls += QUrl::fromLocalFile(qt(path));
    }
    QMimeData data;
    data.setUrls(urls);
    EditorDriver::drop(widget, at, data);
}

} // namespace

class FileDropsTest : public QObject {
    Q_OBJECT

private slots:
    void noPartOfTheWindowKeepsAFileThatIsNotItsOwn() {
        const TempFolder scratch;
        const std::string log = scratch.write("決勝 #1 100%.csv", droppedLog);
        EditorDriver artist(sampleProject());
        const auto checkImports = [&](QWidget& widget, QPoint at = {3, 3}) {
            const std::size_t before = artist.project().scenarios.size();
            dropPaths(widget, {log}, at);
            QCOMPARE(artist.project().scenarios.size(), before + 1);
        };
        artist.workspace.document.select("north");
        checkImports(artist.find<QLineEdit>("name"));
        checkImports(artist.find<QLineEdit>("outlinerSearch"));
        QCOMPARE(artist.find<QLineEdit>("outlinerSearch").text(), "");
        artist.openTab("People");
        checkImports(artist.find<PeoplePanel>());
        artist.openTab("Texture addresses");
        checkImports(artist.find<AddressGrid>(), artist.find<AddressGrid>().cells()[0].area.center());
        artist.find<QDockWidget>("Plan").setFloating(true);
        checkImports(artist.plan());
    }

    void aMoveIsTakenAsACopy() {
        EditorDriver artist(groundCalled("Ground"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(artist.file("start.grandstand"))});
        QDragEnterEvent enter({3, 3}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        enter.setDropAction(Qt::MoveAction);
        QApplication::sendEvent(artist.window.get(), &enter);
        QVERIFY(enter.isAccepted());
        QCOMPARE(enter.dropAction(), Qt::CopyAction);
    }

    void whatCannotBeUsedIsNamedAndStopsNothingElse() {
        const TempFolder scratch;
        EditorDriver artist(groundCalled("Ground"));
        const std::string notes = scratch.write("papers/notes.pdf", "%PDF");
        const std::size_t people = artist.project().people.size();
        dropPaths(*artist.window, {scratch.write("shopping.csv", "eggs,6\n")});
        VERIFY_SAYS(artist.notice().toStdString(), "shopping.csv", "lacks the headings");
        dropPaths(*artist.window, {scratch.path("papers")});
        VERIFY_SAYS(artist.notice().toStdString(), "papers", "holds no project");
        QCOMPARE(artist.steps(), 0U);
        dropPaths(*artist.window, {notes, fixture("images/plain.tga")});
        VERIFY_SAYS(artist.notice().toStdString(), "notes.pdf", "is not a project");
        QCOMPARE(artist.project().people.size(), people + 1);
    }

    void everySeatListOfSeveralIsImported() {
        const TempFolder scratch;
        EditorDriver artist(groundCalled("Ground"));
        dropPaths(*artist.window, {scratch.write("north.csv", "x,y,z\n0,1,-40\n0.5,1,-40\n"),
                                   scratch.write("south.csv", "x,y,z\n0,1,40\n0.5,1,40\n1,1,40\n")});
        EditorDriver::waitUntil([&] { return artist.notice().contains("3 seats"); });
        QCOMPARE(capacityOf(artist.project()), 5U);
    }

    void aModelsOwnFilesMakeNoPerson_data() {
        QTest::addColumn<bool>("asFolder");
        QTest::newRow("files") << false;
        QTest::newRow("folder") << true;
    }
    void aModelsOwnFilesMakeNoPerson() {
        QFETCH(const bool, asFolder);
        const TempFolder scratch;
        std::vector<std::string> paths;
        for (const std::string name : {"sign.mtl", "sign.obj", "sign.png"}) {
            paths.push_back(scratch.write("sign/" + name, contentsOf(fixture("models/" + name))));
        }
        EditorDriver artist(groundCalled("Ground"));
        dropPaths(*artist.window, asFolder ? std::vector{scratch.path("sign")} : paths);
        EditorDriver::waitUntil([&] { return artist.project().models.size() == 1; });
        QCOMPARE(artist.project().people.size(), 1U);
        QCOMPARE(artist.steps(), 0U);
    }

    void theStartPageOpensAProjectAndGivesAModelAnEmptyGround() {
        const TempFolder scratch;
        EditorDriver artist(groundCalled("Ground"));
        const auto dropOnStartPage = [&](const std::string& path) {
            bool dropped = false;
            artist.expectDialog([&](QDialog& page) {
                dropPaths(page, {path});
                dropped = true;
            });
            artist.trigger("Start page");
            EditorDriver::waitUntil([&] { return dropped; });
            QVERIFY(QApplication::activeModalWidget() == nullptr);
        };
        dropOnStartPage(scratch.write("other.grandstand", encodeProject(groundCalled("Other"), scratch.path())));
        QCOMPARE(artist.project().name, "Other");
        artist.workspace.document.open(sampleProject(), {});
        dropOnStartPage(fixture("models/sign.glb"));
        EditorDriver::waitUntil([&] { return artist.project().models.size() == 1; });
        QVERIFY(artist.project().stands.empty());
    }

    void ofTwoProjectsNeitherOpens() {
        const TempFolder scratch;
        const std::string text = encodeProject(groundCalled("Other"), scratch.path());
        EditorDriver artist(groundCalled("Ground"));
        dropPaths(*artist.window, {scratch.write("a.grandstand", text), scratch.write("b.grandstand", text)});
        VERIFY_SAYS(artist.notice().toStdString(), "one at a time");
        QCOMPARE(artist.project().name, "Ground");
    }

    void theSpeciesWorkspaceTakesTrunksAndAFileButtonItsPicture() {
        const TempFolder scratch;
        EditorDriver artist(sampleProject());
        artist.press(Qt::Key_W);
        const std::string picture = fixture("models/sign.png");
        dropPaths(artist.find<SpeciesPanel>(), {picture});
        QCOMPARE(artist.steps(), 0U);
        VERIFY_SAYS(artist.notice().toStdString(), "bark or leaves");
        dropPaths(*artist.window->findChild<QWidget*>("barkImage")->findChild<QPushButton*>(), {picture});
        QCOMPARE(artist.project().species[0].barkImage, picture);
        dropPaths(artist.find<SpeciesPanel>(),
                  {scratch.write("trunk.obj", "v 0 0 0\nv 0.4 0 0\nv 0 0 0.4\nv 0 5 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\n")});
        QCOMPARE(artist.project().species.size(), 2U);
        QVERIFY(artist.project().models.empty());
    }

    void aSheetOnAPoseIsCutIntoFrames() {
        EditorDriver artist(groundCalled("Ground"));
        QImage sheet(160, 120, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        for (int cell = 0; cell < 4; ++cell) {
            QPainter(&sheet).fillRect(cell * 40 + 5, 5, 30, 110, Qt::green);
        }
        QVERIFY(sheet.save(artist.file("fan.png")));
        artist.openTab("Texture addresses");
        auto& grid = artist.find<AddressGrid>();
        const AddressGrid::Chip chip = grid.cells()[0].chips[1];
        artist.expectDialog([](QDialog& dialog) { EditorDriver::buttonIn(dialog, "Add sheet").click(); });
        dropPaths(grid, {artist.file("fan.png").toStdString()}, chip.area.center());
        const Picture picture = artist.project().people[1].pictures[0];
        QVERIFY(picture.columns == 4 && picture.pose == chip.pose);
    }
};

QTEST_MAIN(FileDropsTest)
#include "FileDropsTest.moc"
