#include "app/editor/timeline/TimelineView.h"
#include "app/editor/viewport/SpectatorTag.h"
#include "app/editor/viewport/Viewport.h"
#include "core/runtime/crowd/CrowdFrame.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestRenderer.h"

#include <QComboBox>
#include <QMenu>
#include <QProgressBar>

using namespace grandstand;

namespace {

/// With nothing scripted, and no goal by chance.
Project quietProject() {
    Project project = sampleProject();
    project.scenarios.edit(0).events = {};
    project.scenarios.edit(0).chanceGoals = false;
    return project;
}

QPoint onLane(const TimelineView& view, int lane, double time) {
    return QPointF(view.axis().xOf(time), view.laneAt(lane).center().y()).toPoint();
}

/// The mode in which the runtime has the away block.
std::string awayModeAt(EditorDriver& artist, double time) {
    const Pack& pack = artist.pack();
    const Pack::Scenario& scenario = pack.scenarios[0];
    const std::vector<MatchEvent> goals = goalsAmong(*scenario.match.events);
    CrowdPlayer player(pack.crowd);
    const CrowdFrame& frame =
        player.evaluate({{*scenario.match.events, goals, *scenario.match.ball}, scenario.conditions, time});
    const RegionFrame& region = frame.regions[(*pack.crowd.seats).back().region];
    return pack.crowd.modes[static_cast<int>(region.blends[static_cast<int>(region.blendCount) - 1].mode)].name;
}

void choose(const EditorDriver& artist, const QString& text) {
    auto& menu = artist.find<QMenu>();
    for (QAction* action : menu.actions()) {
        if (action->text() == text) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        }
    }
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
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

    void noTwoLanesShareAName() {
        Project project = quietProject();
        Block& north = project.stands.edit(0).blocks.edit(0);
        north.display = {{0, 0, 4, "#ff0000"}};
        north.paint = {{1, 0, 4, "twin"}, {2, 0, 4, "crowd fans"}};
        project.regions.add({{"twin", "away"}}).passion = 0.1;
        project.regions.add({{"crowd fans", "Crowd"}});
        EditorDriver artist(project);
        const auto& view = artist.find<TimelineView>();
        QStringList names;
        for (int lane = TimelineView::FirstRegion; lane < TimelineView::FirstRegion + 5; ++lane) {
            names += view.describe({10, view.laneAt(lane).center().y()});
        }
        QCOMPARE(names, (QStringList{"home", "away", "away (2)", "Crowd (2)", "home (cards)"}));
    }

    void aGoalAddedAndDraggedTakesTheCrowdsReactionWithIt() {
        EditorDriver artist(quietProject());
        auto& view = artist.find<TimelineView>();
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, onLane(view, TimelineView::Script, 30));
        choose(artist, "Away goal");
        QCOMPARE(awayModeAt(artist, 33), "goal");
        QCOMPARE(awayModeAt(artist, 93), "watching");

        artist.drag(*view.viewport(), onLane(view, TimelineView::Script, 30), onLane(view, TimelineView::Script, 90));
        QVERIFY(std::abs(artist.project().scenarios[0].events[0].time - 90) < 0.4);
        QCOMPARE(awayModeAt(artist, 33), "watching");
        QCOMPARE(awayModeAt(artist, 93), "goal");
        VERIFY_SAYS(view.describe(onLane(view, TimelineView::FirstRegion + 1, 93)).toStdString(), ": goal",
                    "away goal at 01:");
        QCOMPARE(artist.steps(), std::size_t{2});

        artist.press(Qt::Key_Delete);
        QCOMPARE(awayModeAt(artist, 93), "watching");
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(awayModeAt(artist, 33), "goal");
    }

    void escapeCancelsTheDragOfAnEvent() {
        EditorDriver artist(sampleProject());
        auto& view = artist.find<TimelineView>();
        const std::string before = artist.saved();
        const Id goal = artist.project().scenarios[0].events[0].id;
        artist.drag(*view.viewport(), onLane(view, TimelineView::Script, 20), onLane(view, TimelineView::Script, 90),
                    Qt::LeftButton, [&] {
                        const ScriptedEvent& halfway = *artist.project().scenarios[0].events.find(goal);
                        QVERIFY(std::abs(halfway.time - (20 + 90) / 2.0) < 0.8);
                        artist.press(Qt::Key_Escape);
                    });
        QVERIFY(artist.saved() == before && artist.steps() == 0);
    }

    void aButtonFiresAGoalNow() {
        EditorDriver artist(quietProject());
        artist.workspace.clock.seek(500);
        artist.clickButton("Away goal");
        QVERIFY(artist.workspace.clock.isPlaying());
        // The match plays towards the goal.
        QCOMPARE(awayModeAt(artist, 499), "attack");
        QCOMPARE(awayModeAt(artist, 501), "goal");
    }

    void playKeepsToALoop() {
        EditorDriver artist(quietProject());
        MatchClock& clock = artist.workspace.clock;
        auto& view = artist.find<TimelineView>();
        artist.drag(*view.viewport(), onLane(view, TimelineView::Ruler, 50), onLane(view, TimelineView::Ruler, 40),
                    Qt::LeftButton, {}, Qt::ShiftModifier);
        QVERIFY(std::abs(clock.loop().value_or(Range()).low - 40) < 0.3);
        artist.click(*view.viewport(), onLane(view, TimelineView::Ruler, 48));
        QVERIFY(std::abs(clock.time() - 48) < 0.3);
        clock.setSpeed(16);
        artist.press(Qt::Key_Space);
        EditorDriver::waitUntil([&] { return clock.time() < 47 || clock.time() > 51; });
        QVERIFY(clock.time() > 39.7 && clock.time() < 47);
    }

    void aClickedSpectatorSaysWhichRuleMovesThem() {
        EditorDriver artist(sampleProject());
        artist.workspace.clock.seek(23);
        const glm::vec3 chest = layOutSeats(artist.project().stands[0].blocks[0]).seats[3].position + toChest;
        const View view{chest + glm::vec3(0, 2, 8), chest};
        auto& viewport = artist.find<Viewport>();
        artist.window->findChild<Viewpoint*>()->move([&](View& moved) { moved = view; });
        const auto whitePixels = [&] {
            return countPixels(viewport.grab(QRect(viewport.rect().center(), QSize(300, 100))).toImage(),
                               [](Color pixel) { return pixel == Color{255, 255, 255}; });
        };
        const auto untagged = whitePixels();
        artist.click(viewport, viewport.rect().center());
        // A quarter of the ring round the spectator.
        QVERIFY(whitePixels() > untagged + 10);

        SpectatorTag tag(artist.workspace, *artist.window->findChild<Toolbox*>());
        tag.pin({.projection = ViewProjection(view, viewport.size()), .pixel = viewport.rect().center()});
        VERIFY_SAYS(tag.text().toStdString(), ": goal", "(goal, for)", "home goal at 00:20.0");
        artist.workspace.clock.seek(0);
        VERIFY_SAYS(tag.text().toStdString(), ": watching", "No rule");
    }

    void flyingTakesTheKeysOfTheTools() {
        EditorDriver artist(sampleProject());
        const Viewpoint& viewpoint = *artist.window->findChild<Viewpoint*>();
        const View before = viewpoint.view();
        artist.press(Qt::Key_F, Qt::ShiftModifier);
        artist.press(Qt::Key_W);
        QVERIFY(glm::distance(viewpoint.view().eye, before.target) < glm::distance(before.eye, before.target) - 0.3F);
        QVERIFY(artist.find<Viewport>().isVisible());
    }

    void theBudgetPanelWarnsOfTooManyQuads() {
        Project project = sampleProject();
        project.budgets.edit().quads = 1;
        EditorDriver artist(project);
        artist.press(Qt::Key_B, Qt::ShiftModifier);
        EditorDriver::waitUntil([&] { return !artist.find<QLabel>("quadsUsed").text().isEmpty(); });
        const auto bars = artist.find<QFrame>("budget").findChildren<QProgressBar*>();
        QVERIFY(bars[0]->property("over").toBool() && !bars[1]->property("over").toBool());
    }

    void aDroppedLogPlays() {
        EditorDriver artist(quietProject());
        const TempFolder scratch;
        EditorDriver::dropFile(
            *artist.window, {5, 5},
            qt(scratch.write("final.csv", "time,event,team\n0,kick-off,home\n70,goal,away\n200,period-end,\n")));
        VERIFY_SAYS(artist.notice().toStdString(), "final.csv", "0–1");
        QCOMPARE(awayModeAt(artist, 72), "goal");
        QCOMPARE(artist.workspace.clock.duration(), 200.0);
    }

    void aStillIsCapturedAtItsOwnSize() {
        EditorDriver artist(sampleProject());
        artist.expectDialog([](QDialog& dialog) {
            QApplication::setActiveWindow(&dialog);
            for (const char* key : {"width", "height"}) {
                auto* field = dialog.findChild<QWidget*>(key);
                auto* text = qobject_cast<QLineEdit*>(field) != nullptr ? qobject_cast<QLineEdit*>(field)
                                                                        : field->findChild<QLineEdit*>();
                text->setFocus();
                text->selectAll();
                QTest::keyClicks(text, key[0] == 'w' ? "300" : "200");
                QTest::keyClick(text, Qt::Key_Tab);
            }
            dialog.accept();
        });
        artist.willChoose(artist.file("still.png"));
        artist.press(Qt::Key_F12);
        QCOMPARE(QImage(artist.file("still.png")).size(), QSize(300, 200));
    }
};

QTEST_MAIN(TimelineTest)
#include "TimelineTest.moc"
