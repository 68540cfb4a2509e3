#include "app/editor/window/MainWindow.h"

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/characters/CharacterPanel.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/models/BareSeatingPanel.h"
#include "app/editor/paint/PaintPanel.h"
#include "app/editor/panels/HistoryList.h"
#include "app/editor/panels/Inspector.h"
#include "app/editor/panels/OutlinerPanel.h"
#include "app/editor/plan/PlanPanel.h"
#include "app/editor/stands/AddBlockTool.h"
#include "app/editor/stands/BowlDialog.h"
#include "app/editor/stands/CardDisplayDialog.h"
#include "app/editor/stands/RemoveSeatsTool.h"
#include "app/editor/stands/SitTool.h"
#include "app/editor/stands/StandTool.h"
#include "app/editor/timeline/TimelinePanel.h"
#include "app/editor/timeline/TransportBar.h"
#include "app/editor/trees/PlantingPanel.h"
#include "app/editor/trees/SpeciesPanel.h"
#include "app/editor/viewport/PreviewPanel.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Notice.h"
#include "app/editor/window/AllContextMenuEntries.h"
#include "app/editor/window/AllInspectorExtras.h"
#include "app/editor/window/BottomTabs.h"
#include "app/editor/window/ChangedOnDiskBanner.h"
#include "app/editor/window/Docks.h"
#include "app/editor/window/EditCommands.h"
#include "app/editor/window/FileCommands.h"
#include "app/editor/window/FileDropEventFilter.h"
#include "app/editor/window/MainToolBar.h"
#include "app/editor/window/MenuBar.h"
#include "app/editor/window/StartPage.h"
#include "app/editor/window/StatusLine.h"
#include "app/editor/window/ViewContextMenu.h"
#include "core/templates/Templates.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace grandstand {
namespace {

QList<QAction*> addStandTools(Toolbox& toolbox) {
    QList<QAction*> tools{toolbox.add(std::make_unique<AddBlockTool>(toolbox.context()))};
    for (const auto form : {StandTool::Form::Straight, StandTool::Form::Curved, StandTool::Form::Polyline}) {
        tools += toolbox.add(std::make_unique<StandTool>(toolbox.context(), form));
    }
    return tools;
}

QAction* addSitTool(Toolbox& toolbox, Viewpoint& viewpoint) {
    return toolbox.add(std::make_unique<SitTool>(toolbox.context(), std::bind_front(&Viewpoint::sitIn, &viewpoint)));
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_files(new FileCommands(workspace, this)), m_viewCommands(new ViewCommands(this)),
      m_docks(new Docks(*this, *m_viewCommands->fullSize)) {
    Document& document = workspace.document;
    auto* toolbox = new Toolbox(workspace);
    toolbox->setParent(this);
    installEventFilter(toolbox);
    auto* paintTools = new PaintToolset(document, *toolbox);
    auto* plantingTools = new PlantingToolset(*toolbox);
    auto* preview = new PreviewPanel(workspace, *toolbox, *paintTools, *m_viewCommands);
    auto* transport = new TransportBar(workspace);
    auto* plan = new PlanPanel(workspace, *toolbox, paintTools->seats, m_docks->enlargePlan());
    auto* paint = new PaintPanel(document, *paintTools);
    auto* planting = new PlantingPanel(document, *plantingTools);
    auto* seating = new BareSeatingPanel(workspace, *toolbox);
    auto* species = new SpeciesPanel(workspace, *m_viewCommands);
    auto* characters = new CharacterPanel(workspace, *m_viewCommands);
    auto* inspector = new Inspector(workspace, allInspectorExtras(workspace));
    auto* outliner = new OutlinerPanel(workspace);
    auto* timeline = new TimelinePanel(workspace, [preview] { return preview->viewpoint().view(); });
    auto* tables = new BottomTabs(workspace, timeline);
    auto* edits = new EditCommands(document, this, [this, inspector] {
        m_docks->reveal(inspector);
        inspector->rename();
    });
    auto* stadium = new QWidget;
    stack(stadium, {preview, transport}, preview);
    setCentralWidget(new QWidget);
    QBoxLayout* center =
        stack(centralWidget(), {stadium, species, characters, new ChangedOnDiskBanner(document)}, stadium);
    const auto addWorkspace = [&](QWidget* panel, QAction* open, QAction* other) {
        center->setStretchFactor(panel, 1);
        panel->hide();
        connect(toolbox, &Toolbox::stadiumViewWanted, this, [open] { open->setChecked(false); });
        connect(open, &QAction::toggled, this, [=, this](bool isShown) {
            if (isShown) {
                other->setChecked(false);
                toolbox->selectTool->trigger();
            }
            stadium->setVisible(!isShown);
            panel->setVisible(isShown);
            m_docks->setTurntableWorkspace(isShown);
            // Hiding the view that had the focus would pass it to a field, which swallows the one-key shortcuts.
            setFocus();
        });
    };
    addWorkspace(species, species->open, characters->open);
    addWorkspace(characters, characters->open, species->open);
    setStatusBar(new StatusLine(workspace));
    const QList<QList<QAction*>> toolGroups{
        {makeBowlAction(workspace, this), m_files->models->findAction},
        QList{toolbox->selectTool} + addStandTools(*toolbox) +
            QList{seating->rowBrush(), toolbox->add(std::make_unique<RemoveSeatsTool>(toolbox->context())),
                  toolbox->snap},
        paintTools->tools + QList{makeCardDisplayAction(workspace, this)},
        {species->open, plantingTools->oneTree, plantingTools->reeds, addSitTool(*toolbox, preview->viewpoint())}};
    toolbox->setSettingsPanel(paintTools->tools, paint);
    toolbox->setSettingsPanel(plantingTools->tools(), planting);
    toolbox->setSettingsPanel({seating->rowBrush()}, seating);
    addMainToolBar(*this, document, *m_files, *edits, toolGroups);
    plantingTools->shareTreeButton(*findChild<QToolBar*>("tools")->findChild<QToolBar*>());
    m_docks->place({plan, outliner, new HistoryList(document), inspector, paint, planting, tables, seating});
    new FileDropEventFilter(workspace, *m_files, *this);
    new ViewContextMenu(document, *toolbox,
                        {.edits = *edits,
                         .frame = m_viewCommands->frameSelection,
                         .byType = allContextMenuEntries(*toolbox, *m_files->models->findAction, *species->open)},
                        *this);
    edits->menu->addAction(outliner->searchAction);
    connect(toolbox, &Toolbox::escaped, outliner, &OutlinerPanel::clearFilter);
    connect(outliner->searchAction, &QAction::triggered, this, [this, outliner] { m_docks->reveal(outliner); });
    setContextMenuPolicy(Qt::NoContextMenu);

    QAction* checkBare = makeAction(this, {}, "Check for bare seating", [this, seating] {
        m_docks->reveal(seating);
        m_workspace.bare.checkAll();
    });
    QList<QList<QAction*>> toolsInMenu = toolGroups;
    toolsInMenu.front() += checkBare;
    toolsInMenu.back().prepend(characters->open);
    species->menu->addActions(QList{species->menu->addSeparator()} + plantingTools->tools());
    auto* view = new QMenu("&View", this);
    view->addActions(m_viewCommands->all + preview->commands());
    m_docks->addCommands(*view, tables->makePageActions());
    fillMenuBar(*this, workspace,
                {.file = m_files->menu,
                 .edit = edits->menu,
                 .add = edits->addMenu,
                 .toolGroups = toolsInMenu,
                 .trees = species->menu,
                 .matchGroups = {transport->commands(), timeline->commands(), {preview->captureAction()}},
                 .view = view});

    connect(m_files->startPageAction, &QAction::triggered, this, [this] {
        auto* page = new StartPage(*m_files, m_workspace.keymap, this);
        // The `FileDropEventFilter` takes them.
        page->setAcceptDrops(true);
        page->open();
    });
    connect(toolbox, &Toolbox::settingsPanelLeft, this, [this, inspector] { m_docks->suggest(inspector); });
    connect(toolbox, &Toolbox::panelWanted, m_docks, &Docks::suggest);
    connect(paintTools, &PaintToolset::panelWanted, this, [this, paint] { m_docks->suggest(paint); });
    connect(&workspace.bare, &BareSeatingWatcher::found, this, [this, seating] { m_docks->suggest(seating); });
    connect(toolbox, &Toolbox::escaped, this, [species] {
        if (species->draw->isChecked()) {
            species->draw->trigger();
        }
    });
    connect(&document, &Document::inspectorWanted, this, [this, inspector] { m_docks->reveal(inspector); });
    connect(edits->addMenu, &QMenu::triggered, &document, &Document::inspectorWanted);

    auto* notice = new Notice(centralWidget());
    notice->keepClearOf(preview->findChild<QWidget*>("budget"));
    connect(&document, &Document::refused, notice, [notice](const QString& reason) { notice->tell(reason, false); });
    connect(&document, &Document::told, notice, [notice](const QString& news) { notice->tell(news, true); });
    connect(&document, &Document::historyChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::replaced, this, [this, notice, &document] {
        m_docks->setAllHidden(document.viewedPack() != nullptr);
        notice->hide();
    });
}

void MainWindow::start(const QString& path) {
    if (path.isEmpty() || !m_files->open(path)) {
        m_files->create(*findTemplate("league-ground"));
    }
}

void MainWindow::greet() {
    if (m_workspace.document.path().isEmpty() || !abandonedCopies(Autosave::folder()).empty()) {
        m_files->startPageAction->trigger();
    }
}

void MainWindow::showTitle() {
    const Document& document = m_workspace.document;
    // Qt takes "[*]" for the place of the unsaved mark, and a doubled one for the text itself.
    setWindowTitle(m_files->documentName().replace("[*]", "[*][*]") + (document.viewedPack() ? " (pack)" : "") +
                   "[*] – Grandstand");
    setWindowModified(document.history().isModified());
}

bool MainWindow::event(QEvent* event) {
    // A list or a table keeps the keys that move its cursor, whatever command the keymap gives them.
    if (event->type() == QEvent::ShortcutOverride && qobject_cast<QAbstractItemView*>(focusWidget()) != nullptr) {
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown &&
            !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Qt also comes here when the focused widget goes away. The next might be a field, which would take the one-key
    // shortcuts for typing.
    if (const QWidget* focus = focusWidget(); focus != nullptr && !(focus->isVisible() && focus->isEnabled())) {
        setFocus();
        return true;
    }
    // Qt counts a panel behind another's tab as on show.
    QSet<const QWidget*> passed;
    while (QMainWindow::focusNextPrevChild(next)) {
        if (!m_docks->isCovered(focusWidget()) || passed.contains(focusWidget())) {
            return true;
        }
        passed += focusWidget();
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    m_docks->remember();
}

} // namespace grandstand
