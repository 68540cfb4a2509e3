#include "app/editor/people/PeoplePanel.h"
#include "app/editor/vibration/ModePreviewSpectators.h"
#include "core/edit/files/ProjectOpening.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TempFolder.h"

#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>

using namespace grandstand;

namespace {

void saveGreenFan(const QString& path, int width = 40) {
    QImage image(width, 120, QImage::Format_ARGB32);
    image.fill(Qt::green);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && image.save(path));
}

bool showsGreen(const QImage& picture) {
    for (int index = 0; index < picture.width() * picture.height(); ++index) {
        if (picture.pixel(index % picture.width(), index / picture.width()) == qRgb(0, 255, 0)) {
            return true;
        }
    }
    return false;
}

void dropOnPeople(EditorDriver& artist, const QString& path) {
    artist.openTab("People");
    EditorDriver::dropFile(artist.find<PeoplePanel>(), {3, 3}, path);
    artist.settle();
}

} // namespace

/// The artist's own people, in a project that has no seats yet.
class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void filesWithAnUnknownPoseWordGetThePoseThatTheArtistChooses() {
        EditorDriver artist(groundCalled("Empty"));
        for (const char* name : {"watching", "cheer_1", "cheer_2", "booing", "walking"}) {
            saveGreenFan(artist.file(QString("fan/fan_") + name + ".png"));
        }
        artist.expectDialog([](QDialog& dialog) { dialog.reject(); });
        dropOnPeople(artist, artist.file("fan"));
        QCOMPARE(artist.steps(), 0U);

        artist.expectDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("fan_booing.png")->setCurrentText("head-in-hands");
            EditorDriver::buttonIn(dialog, "Add pictures").click();
        });
        dropOnPeople(artist, artist.file("fan"));
        std::vector<Id> poses;
        for (const Picture& picture : artist.project().people[1].pictures) {
            poses.push_back(picture.pose);
        }
        QCOMPARE(poses, (std::vector<Id>{"watching", "head-in-hands", "fists-up", "fists-up"}));
    }

    void aDroppedSheetAsksWhatItsRowsAre() {
        EditorDriver artist(groundCalled("Empty"));
        QImage sheet(160, 360, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        for (int cell = 0; cell < 12; ++cell) {
            QPainter(&sheet).fillRect(cell % 4 * 40 + 5, cell / 4 * 120 + 5, 30, 110, Qt::green);
        }
        QVERIFY(sheet.save(artist.file("fans.tif")));
        artist.expectDialog([](QDialog& dialog) { dialog.reject(); });
        dropOnPeople(artist, artist.file("fans.tif"));
        QCOMPARE(artist.steps(), 0U);

        artist.expectDialog([](QDialog& dialog) {
            EditorDriver::buttonIn(dialog, "Another person").click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        dropOnPeople(artist, artist.file("fans.tif"));
        const Picture picture = artist.project().people[1].pictures[0];
        QVERIFY(picture.columns == 4 && picture.rows == 3 && picture.rowsArePeople);
        QCOMPARE(artist.steps(), 1U);
        artist.openTab("Texture addresses");
        QCOMPARE(artist.find<QComboBox>("posesOf").count(), 2);
    }

    void aSheetWithoutGuttersIsCutByHand() {
        EditorDriver artist(groundCalled("Empty"));
        saveGreenFan(artist.file("Ana.png"));
        artist.willChoose(artist.file("Ana.png"));
        artist.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(2);
            EditorDriver::buttonIn(dialog, "Another pose").click();
            EditorDriver::buttonIn(dialog, "Add sheet").click();
        });
        artist.trigger("New from a sheet");
        const Picture picture = artist.project().people[1].pictures[0];
        QVERIFY(picture.rows == 2 && picture.rowsArePoses && !picture.rowsArePeople);
    }

    void theInspectorListsAndChangesThePoseOfEachRow() {
        const TempFolder art;
        saveGreenFan(qt(art.path("Ana.png")));
        Project project = groundCalled("Empty");
        project.people.edit(0)
            .pictures
            .add({.file = art.path("Ana.png"), .rows = 2, .rowsArePoses = true, .rowPoses = {"watching", "praying"}})
            .id = "sheet";
        EditorDriver artist(project);
        Document& document = artist.workspace.document;
        document.inspect("sheet");
        const auto sheet = [&] { return artist.project().people[0].pictures[0]; };
        const auto list = [&](int row) -> QComboBox& {
            return artist.find<QComboBox>(QString("poseOfRow%1").arg(row));
        };
        const auto shown = [&] { return list(1).currentText() + ", " + list(2).currentText(); };
        const auto choose = [&](int row, const char* text) {
            list(row).setCurrentText(text);
            emit list(row).activated(list(row).currentIndex());
        };
        QCOMPARE(shown(), "watching, praying");
        choose(2, "fists-up");
        choose(1, "Leave out");
        QVERIFY(sheet().rowPoses == (std::vector<Id>{"", "fists-up"}) && sheet().pose == "fists-up");
        choose(2, "Leave out");
        QCOMPARE(shown(), "Leave out, fists-up");
        QCOMPARE(artist.steps(), 2U);
        QCOMPARE(decodeProject(artist.saved(), "/").value().people[0].pictures[0].rowPoses, sheet().rowPoses);
        document.goTo(0);
        QCOMPARE(shown(), "watching, praying");

        document.set("sheet", *schemaOf<Picture>().parameter("rows"), 3.0);
        artist.settle();
        QCOMPARE(list(3).currentText(), "clapping");
        const QWidget& editor = artist.find<QWidget>("rowPoses");
        QTRY_VERIFY(editor.isVisible());
        document.set("sheet", *schemaOf<Picture>().parameter("rowsArePoses"), false);
        QVERIFY(!editor.isVisible());
    }

    void aSheetsRowsCanBeViews() {
        EditorDriver artist(groundCalled("Empty"));
        saveGreenFan(artist.file("Ana.png"));
        artist.willChoose(artist.file("Ana.png"));
        artist.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(3);
            EditorDriver::buttonIn(dialog, "Another view").click();
            dialog.findChild<QComboBox*>("side")->setCurrentText("Front left");
            dialog.findChild<QDoubleSpinBox*>("elevation")->setValue(25);
            EditorDriver::buttonIn(dialog, "Add sheet").click();
        });
        artist.trigger("New from a sheet");
        QVERIFY((artist.project().people[1].pictures[0].viewOfRow(1) == PictureView{.yaw = 45 + 120, .elevation = 25}));
    }

    void thePosesAreHeadedByThePersonWhoShowsThem() {
        EditorDriver artist(groundCalled("Empty"));
        // She is 2.9 m wide, so that most of her cell lies above her head.
        saveGreenFan(artist.file("Ana.png"), 200);
        dropOnPeople(artist, artist.file("Ana.png"));
        const auto shown = [&] {
            artist.openTab("Texture addresses");
            return std::pair(artist.find<QComboBox>("posesOf").currentText(),
                             showsGreen(artist.find<QAbstractButton>("clapping").grab().toImage()));
        };
        QCOMPARE(shown(), std::pair(QString("Ana"), true));

        const Person builtIn = artist.project().people[0];
        artist.workspace.document.select(builtIn.id);
        QCOMPARE(shown(), std::pair(qt(builtIn.name), false));
        artist.workspace.document.set(builtIn.id, *schemaOf<Person>().parameter("share"), 7.0);
        artist.settle();
        artist.trigger("Hide built-in people");
        artist.settle();
        QCOMPARE(shown(), std::pair(QString("Ana"), true));
        artist.trigger("Hide built-in people");
        QVERIFY(artist.project().people[0].share == 7 && artist.project().isSeated(artist.project().people[0]));
    }

    void thePanelsShowPeopleThatThePackLeavesOut() {
        EditorDriver artist(groundCalled("Empty"));
        saveGreenFan(artist.file("Ana.png"));
        dropOnPeople(artist, artist.file("Ana.png"));
        QVERIFY(artist.pack().crowd.persons.empty());
        QVERIFY(showsGreen(artist.find<PeoplePanel>().findChild<QListWidget*>()->grab().toImage()));
        artist.openTab("Vibration");
        QVERIFY(showsGreen(artist.find<ModePreviewSpectators>().grab().toImage()));
    }
};

QTEST_MAIN(PeopleTest)
#include "PeopleTest.moc"
