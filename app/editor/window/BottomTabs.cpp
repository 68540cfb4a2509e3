#include "app/editor/window/BottomTabs.h"

#include "app/editor/panels/ProblemList.h"
#include "app/editor/people/PeoplePanel.h"
#include "app/editor/stands/SectionPanel.h"
#include "app/editor/tables/TablePanel.h"
#include "app/editor/textureaddresses/AddressPanel.h"
#include "app/editor/vibration/VibrationPanel.h"
#include "app/editor/widgets/Theme.h"

#include <QAction>
#include <QApplication>

namespace grandstand {
namespace {

bool listsItsLeaves(const Node& node) {
    return node.as<LeafGroup>() != nullptr && node.as<LeafGroup>()->rule == LeafRule::Table;
}

Id speciesOrOwnId(const Node& node) {
    return node.as<Tree>() != nullptr ? node.as<Tree>()->species : node.item->id;
}

} // namespace

BottomTabs::BottomTabs(Workspace& workspace, QWidget* timeline) : m_workspace(workspace) {
    Document& document = workspace.document;
    addPage(timeline, "Timeline", schemaOf<Scenario>());
    addPage(new VibrationPanel(workspace), "Vibration", schemaOf<Mode>());
    addPage(new AddressPanel(workspace), "Texture addresses", schemaOf<Address>());
    addPage(new TablePanel(workspace, ruleTable, "Which mode a region enters when something happens in the match."),
            "Rules", schemaOf<Rule>());
    addPage(new PeoplePanel(workspace), "People", schemaOf<Person>());
    addPage(new TablePanel(document, {.schema = &schemaOf<Species>(), .list = "branches", .ownerFor = speciesOrOwnId},
                           "Drawn branches, and the blue values of grown ones, outlive changes to the recipe."),
            "Branches", schemaOf<Branch>());
    auto* leaves =
        new TablePanel(document, {.schema = &schemaOf<LeafGroup>(), .list = "leaves", .hasTable = listsItsLeaves},
                       "Each leaf of a group that is placed by a table.");
    addPage(leaves, "Leaves", schemaOf<Leaf>());
    connect(&document, &Document::historyChanged, this, [this, leaves] {
        const bool wanted = !leaves->table().items().owner().empty();
        if (isTabVisible(indexOf(leaves)) != wanted) {
            setTabVisible(indexOf(leaves), wanted);
            followSelection();
        }
    });
    addPage(new TablePanel(document, {.schema = &schemaOf<Scenario>(), .list = "events"},
                           "What happens in the match, and when."),
            "Events", schemaOf<ScriptedEvent>());
    addTab(new SectionPanel(document), icon("section"), "Section");
    addTab(new ProblemList(workspace), "Problems");
    connect(&workspace.baking, &BackgroundBaker::problemsChanged, this, &BottomTabs::countProblems);
    connect(&workspace.selectedProblem, &SelectedProblem::framingWanted, this, &BottomTabs::followSelection);
    connect(&document, &Document::selectionChanged, this, [this] {
        // What is selected from within a tab leaves that tab up.
        if (!currentWidget()->underMouse() && !currentWidget()->isAncestorOf(QApplication::focusWidget())) {
            followSelection();
        }
    });
}

QList<QAction*> BottomTabs::makePageActions() {
    QList<QAction*> actions;
    for (int index = 0; index < count(); ++index) {
        QAction* action = actions.emplace_back(new QAction(tabText(index), this));
        connect(action, &QAction::triggered, this, [this, index] { setCurrentIndex(index); });
        connect(&m_workspace.document, &Document::historyChanged, action,
                [this, action, index] { action->setVisible(isTabVisible(index)); });
    }
    return actions;
}

void BottomTabs::addPage(QWidget* page, const QString& title, const Schema& lists) {
    addTab(page, iconOf(lists), title);
    m_schemas.push_back(&lists);
}

void BottomTabs::followSelection() {
    const Path path = m_workspace.document.selectedPath();
    if (path.size() > 1 && path[1].as<Scenario>() != nullptr) {
        // Both the timeline and the table of events list a scenario's events.
        setCurrentIndex(tabText(currentIndex()) == "Events" ? currentIndex() : 0);
        return;
    }
    for (const Node& node : path) {
        const Schema* listed = node.as<Species>() != nullptr       ? &schemaOf<Branch>()
                               : node.as<Pose>() != nullptr        ? &schemaOf<Address>()
                               : node.as<CustomEvent>() != nullptr ? &schemaOf<Rule>()
                               : listsItsLeaves(node)              ? &schemaOf<Leaf>()
                                                                   : node.schema;
        if (const auto found = std::ranges::find(m_schemas, listed); found != m_schemas.end()) {
            setCurrentIndex(static_cast<int>(found - m_schemas.begin()));
        }
    }
}

void BottomTabs::countProblems() {
    const std::vector<Problem>& problems = m_workspace.baking.problems();
    setTabText(count() - 1, problems.empty() ? "Problems" : "Problems (" + QString::number(problems.size()) + ")");
    setTabIcon(count() - 1, icon(problems.empty()                                        ? "tick"
                                 : problems.front().severity == Problem::Severity::Error ? "error"
                                                                                         : "warning"));
}

} // namespace grandstand
