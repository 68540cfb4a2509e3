#include "app/editor/timeline/TimelinePanel.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/timeline/ScenarioEdits.h"
#include "app/editor/timeline/TimelineView.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace grandstand {

TimelinePanel::TimelinePanel(Workspace& workspace, const std::function<View()>& previewView) {
    MatchClock& clock = workspace.clock;
    auto* view = new TimelineView(workspace);
    QToolBar* bar = panelBar();
    m_commands = {makeAction(
                      this, "previous", "Previous event", [&clock] { clock.seekEvent(false); }, Qt::SHIFT | Qt::Key_J),
                  makeAction(this, "next", "Next event", [&clock] { clock.seekEvent(true); }, Qt::SHIFT | Qt::Key_L)};
    bar->addActions(m_commands);
    m_commands += bar->addSeparator();
    QLabel* lead = plainLabel("Now:", "hint");
    lead->setContentsMargins(2, 0, 4, 0);
    bar->addWidget(lead);
    using enum EventKind;
    for (int key = Qt::Key_F5; const auto& [kind, team] : {std::pair(Goal, TeamSide::Home),
                                                           {Goal, TeamSide::Away},
                                                           {Miss, TeamSide::Home},
                                                           {Miss, TeamSide::Away},
                                                           {Wave, TeamSide::None}}) {
        const EventReference event(kind);
        QAction* fire = makeAction(
            this, qt(event.key()), capitalized(eventText(event.key(), team)),
            [&workspace, previewView, event, side = team] { fireEvent(workspace, event, side, previewView()); }, key++);
        fire->setStatusTip("Scripts it for this moment, and plays on. Undo takes it back.");
        disableForPacks(workspace.document, {fire});
        addLabelled(*bar, fire);
        m_commands += fire;
    }
    auto* customEvents = new QMenu(this);
    customEvents->setObjectName("firedCustomEvents");
    connect(customEvents, &QMenu::aboutToShow, this, [customEvents, &workspace, previewView] {
        qDeleteAll(customEvents->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        customEvents->clear();
        addFiringChoices(*customEvents, workspace, previewView());
    });
    QAction* custom = makeAction(this, "custom-event", "Custom", {});
    custom->setStatusTip("Scripts an event of your own for this moment, and plays on.");
    disableForPacks(workspace.document, {custom});
    addLabelled(*bar, custom, customEvents);
    addSpacer(*bar);
    bar->addActions({makeAction(this, "zoom-out", "Zoom out", [view] { view->zoom(2); }),
                     makeAction(this, "zoom-in", "Zoom in", [view] { view->zoom(0.5); })});
    addLabelled(*bar, makeAction(this, "frame", "Whole match", [view] { view->zoom(longestMatch); }));
    stack(this, {bar, view}, view);
}

} // namespace grandstand
