#include "app/editor/camera/Viewpoint.h"
#include "app/editor/textureaddresses/AddressGrid.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"

#include <QComboBox>
#include <QMenu>

using namespace grandstand;

namespace {

void typeName(QDialog& dialog, const QString& name) {
    auto* field = dialog.findChild<QLineEdit*>("name");
    field->selectAll();
    QTest::keyClicks(field, name);
    QTest::keyClick(field, Qt::Key_Return);
}

void willName(EditorDriver& artist, const QString& name) {
    artist.expectDialog([name](QDialog& dialog) { typeName(dialog, name); });
}

/// Runs a command of a menu that is filled as it opens.
void chooseFrom(const EditorDriver& artist, const char* menuName, const QString& text) {
    auto* menu = artist.window->findChild<QMenu*>(menuName);
    emit menu->aboutToShow();
    for (QAction* action : menu->findChildren<QAction*>()) {
        if (action->text().startsWith(text)) {
            action->trigger();
            return;
        }
    }
    QFAIL(qPrintable(text));
}

} // namespace

class PoseAndEventEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aPoseIsAddedUsedRenamedAndDeletedInTheTable() {
        EditorDriver artist(groundCalled("Ground"));
        const std::string before = artist.saved();
        artist.openTab("Texture addresses");
        artist.expectDialog([](QDialog& dialog) {
            typeName(dialog, "Clapping");
            VERIFY_SAYS(dialog.findChild<QLabel*>("refusal")->text().toStdString(), "already called");
            typeName(dialog, "flag");
        });
        artist.clickButton("Add pose");
        const Id flag = artist.project().poses[8].id;
        auto& grid = artist.find<AddressGrid>();
        artist.click(grid, grid.cells()[1].area.center());
        artist.clickButton("flag");
        QCOMPARE(artist.pack().crowd.modes[0].poses[1].weights, (std::vector<double>{0, 0, 0, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(artist.window->findChild<QLineEdit*>(qt(flag))->text(), "1");

        const auto fromItsMenu = [&](const QString& command) {
            emit artist.find<QAbstractButton>(qt(flag)).customContextMenuRequested({});
            auto& menu = artist.find<QMenu>();
            const QList<QAction*> actions = menu.actions();
            const auto chosen = std::ranges::find(actions, command, &QAction::text);
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*chosen).center());
            QApplication::processEvents();
        };
        willName(artist, "banner");
        fromItsMenu("Edit name and figure…");
        fromItsMenu("Move earlier");
        QCOMPARE(artist.pack().crowd.poses.at(7), "banner");
        fromItsMenu("Delete pose");
        VERIFY_SAYS(artist.notice().toStdString(), "from 1 cell");
        QCOMPARE(artist.pack().crowd.poses.size(), 8U);
        QCOMPARE(artist.steps(), 5U);
        artist.workspace.document.goTo(0);
        QVERIFY(artist.saved() == before);
    }

    void anEventIsAddedWithARuleFiredAndDeleted() {
        EditorDriver artist(groundCalled("Ground"));
        const std::string before = artist.saved();
        artist.openTab("Rules");
        willName(artist, "flare");
        chooseFrom(artist, "customEvents", "New custom event");
        QCOMPARE(artist.pack().crowd.events.at(artist.pack().crowd.rules.back().event), "flare");
        artist.openTab("Timeline");
        chooseFrom(artist, "firedCustomEvents", "For the away side");
        QVERIFY(artist.workspace.clock.isPlaying());
        QCOMPARE(
            std::ranges::count(artist.pack().scenarios[0].match.events, static_cast<EventKind>(18), &MatchEvent::kind),
            1);
        chooseFrom(artist, "customEvents", "Delete");
        VERIFY_SAYS(artist.notice().toStdString(), "1 event and 1 rule");
        QVERIFY(artist.saved() == before);
    }

    void aFiredEventThatDoesNotShowSaysWhy() {
        Project project = sampleProject();
        project.scenarios.edit(0).events = {};
        project.scenarios.edit(0).events.add({{"goal"}, 20, EventKind::Goal, TeamSide::Home});
        project.customEvents.add({{"flare", "flare"}});
        const Id lowest = project.crowd->waveMode;
        for (const auto& [hasRule, said] : {std::pair(false, "No rule answers"), {true, "is outranked by"}}) {
            if (hasRule) {
                project.rules.add({{"flare rule"}, {Relation::For}, EventReference("flare"), lowest});
            }
            EditorDriver artist(project);
            artist.workspace.clock.seek(21);
            artist.openTab("Timeline");
            chooseFrom(artist, "firedCustomEvents", "For the home side");
            artist.pack();
            VERIFY_SAYS(artist.notice().toStdString(), said);
        }
    }

    void aMissFiredDuringAGoalSaysWhatOutranksIt() {
        Project project = sampleProject();
        project.scenarios.edit(0).events = {};
        project.scenarios.edit(0).events.add({{"goal"}, 20, EventKind::Goal, TeamSide::Home});
        EditorDriver artist(project);
        for (const auto& [time, isOutranked] : {std::pair(5, false), {21, true}}) {
            artist.workspace.clock.seek(time);
            artist.press(Qt::Key_F7);
            artist.pack();
            QCOMPARE(artist.notice().contains("is outranked by"), isOutranked);
        }
    }

    void aRulesListOfEventsOffersANewOne() {
        EditorDriver artist(groundCalled("Ground"));
        artist.openTab("Rules");
        artist.clickCell(0, "event");
        artist.press(Qt::Key_Return);
        auto* list = artist.find<ItemTable>().findChild<QComboBox*>();
        willName(artist, "knockout");
        list->hidePopup();
        list->setCurrentIndex(list->count() - 1);
        emit list->activated(list->currentIndex());
        EditorDriver::waitUntil([&] { return artist.steps() == 1; });
        QCOMPARE(artist.project().rules[0].event.nameAmong(artist.project().customEvents), "knockout");
    }

    void aFiredWaveIsPlacedAtTheSeatsInViewAndItsPlaceCanBeDragged() {
        Project project = sampleProject();
        project.scenarios.edit(0).events = {};
        project.field.edit().center = {0, 5};
        EditorDriver artist(project);
        for (const Block& block : project.stands[0].blocks) {
            const glm::vec3 seat = layOutSeats(block).seats[3].position;
            artist.window->findChild<Viewpoint*>()->move(
                [&](View& view) { view = {.eye = {0, 10, 0}, .target = seat}; });
            artist.clickButton("Wave");
            artist.workspace.clock.setPlaying(false);
            const auto& wave = *artist.workspace.document.selectedPath().back().as<ScriptedEvent>();
            QVERIFY(wave.hasPlace);
            VERIFY_WITHIN(glm::distance(wave.place, glm::dvec2(seat.x, seat.z - 5)), 0, 0.02);
        }
        const auto place = [&] { return artist.workspace.document.selectedPath().back().as<ScriptedEvent>()->place; };
        artist.drag(artist.plan(), artist.onPlan(place().x, place().y + 5), artist.onPlan(20, 5));
        VERIFY_WITHIN(glm::distance(place(), glm::dvec2(20, 0)), 0, 1.5);
    }
};

QTEST_MAIN(PoseAndEventEditingTest)
#include "PoseAndEventEditingTest.moc"
