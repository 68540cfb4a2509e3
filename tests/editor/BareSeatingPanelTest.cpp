#include "app/editor/models/FindSeatsDialog.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/templates/Templates.h"
#include "tests/editor/ToolDriver.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QListWidget>
#include <QProgressBar>

using namespace grandstand;

namespace {

Project projectWithModel(const TempFolder& folder, const TestModel& ground) {
    Project project = findTemplate("empty")->build();
    project.models.add({{"model", "ground"}}).file = folder.write("ground.obj", ground.obj());
    return project;
}

} // namespace

class BareSeatingPanelTest : public QObject {
    Q_OBJECT

private slots:
    void bareSeatingIsListedFramedSeatedAndDismissed() {
        const TempFolder folder;
        ToolDriver artist(true, projectWithModel(folder, fourStands()));
        const BareSeatingWatcher& bare = artist.workspace.bare;
        const auto awaitSearch = [&] {
            EditorDriver::waitUntil(
                [&] { return !artist.find<FindSeatsDialog>().findChild<QProgressBar*>()->isVisible(); });
        };
        const auto awaitAreas = [&] {
            EditorDriver::waitUntil([&] { return !bare.isBusy(); });
            return bare.areas().size();
        };
        artist.trigger("Find seats");
        awaitSearch();
        for (const char* name : {"North", "East"}) {
            artist.find<QListWidget>("parts").findItems(name, Qt::MatchExactly).at(0)->setCheckState(Qt::Unchecked);
        }
        awaitSearch();
        artist.clickButton("Keep seats");
        QCOMPARE(awaitAreas(), 2U);
        auto& list = artist.find<QListWidget>("bareAreas");
        VERIFY_SAYS(list.item(1)->text().toStdString(), "east side", "outside the parts that were searched");

        artist.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        const View view = artist.viewpoint().view();
        QVERIFY(glm::distance(view.target, glm::vec3(64.8F, 3.2F, 0)) < 1.5F && view.eye.x < 50);

        const std::string before = artist.saved();
        const std::size_t seats = capacityOf(artist.project());
        artist.clickButton("Add seats");
        QCOMPARE(awaitAreas(), 1U);
        QVERIFY(capacityOf(artist.project()) >= seats + 12UL * 119 &&
                capacityOf(artist.project()) <= seats + 12UL * 120);
        artist.checkUndo(before);
        artist.clickButton("Dismiss");
        QCOMPARE(awaitAreas(), 0U);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(awaitAreas(), 2U);
        artist.clickButton("Add to all");
        QCOMPARE(awaitAreas(), 0U);
        QVERIFY(capacityOf(artist.project()) >= seats + 12UL * (119 + 179));
        artist.checkUndo(before);
    }

    void aStrokeOfTheRowBrushIsOneStep_data() { ToolDriver::inBothViews(); }

    void aStrokeOfTheRowBrushIsOneStep() {
        QFETCH(bool, inPreview);
        const TempFolder folder;
        ToolDriver artist(inPreview, projectWithModel(folder, fourStands()));
        EditorDriver::waitUntil([&] { return !artist.plan().models().picture().isNull(); });
        artist.press(Qt::Key_R, Qt::ShiftModifier);
        artist.cancelThenDrag(artist.at({-10, 3.4F, -45.2F}), artist.at({10, 3.4F, -45.2F}));
        // The brush covers 20 by 6 m and two half discs, and a seat takes 0.4 square metres.
        const std::vector<Seat> seats = seatsOf(artist.project());
        QVERIFY2(std::abs(static_cast<float>(seats.size()) * 0.4F / (120 + 9 * halfTurn) - 1) < 0.15F,
                 qPrintable(QString::number(seats.size())));
        for (const Seat& seat : seats) {
            QVERIFY(std::abs(seat.position.y - (1 + (-seat.position.z - 40.4F) / 2)) < 0.02F);
        }
        QCOMPARE(artist.project().stands[0].model, "model");
    }
};

QTEST_MAIN(BareSeatingPanelTest)
#include "BareSeatingPanelTest.moc"
