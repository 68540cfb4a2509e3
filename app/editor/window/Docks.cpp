#include "app/editor/window/Docks.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/window/CollapsibleTabs.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QStyle>
#include <QTabWidget>
#include <QTimer>

namespace grandstand {
namespace {

/// A layout that was saved with another number is ignored. Raise it when the default layout should replace those.
constexpr int layoutVersion = 2;

/// Prefers a list or a table to the first control.
void focusWithin(QWidget& panel) {
    QList<QWidget*> stops = panel.findChildren<QWidget*>();
    stops.removeIf([](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || (each->focusPolicy() & Qt::TabFocus) == 0;
    });
    std::stable_partition(stops.begin(), stops.end(),
                          [](const QWidget* each) { return each->inherits("QAbstractItemView"); });
    stops.removeIf([](const QWidget* each) { return each->inherits("QScrollArea"); });
    if (auto* first = stops.value(0, &panel); first->isVisible()) {
        first->activateWindow();
        first->setFocus(Qt::TabFocusReason);
    }
}

} // namespace

Docks::Docks(QMainWindow& window, QAction& fullSize)
    : QObject(&window), m_window(window), m_enlarge(makeAction(this, "enlarge", "Large plan", {}, Qt::Key_M)),
      m_fullSize(fullSize) {
    m_enlarge->setCheckable(true);
    connect(m_enlarge, &QAction::toggled, this, &Docks::enlarge);
    connect(&fullSize, &QAction::toggled, this, &Docks::setFullSize);
}

void Docks::place(const Panels& panels) {
    const auto makeDock = [this](const char* title, QWidget* panel) {
        auto* dock = new QDockWidget(title, &m_window);
        dock->setObjectName(title);
        dock->setWidget(panel);
        // Qt would put a panel that comes back behind the tabs of its neighbours.
        const auto bringForward = [dock] { QTimer::singleShot(0, dock, &QWidget::raise); };
        connect(dock->toggleViewAction(), &QAction::triggered, this, bringForward);
        connect(dock, &QDockWidget::topLevelChanged, this, bringForward);
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
            if (shown) {
                reveal(dock->widget());
            }
        });
        return dock;
    };
    m_docks = {.plan = makeDock("Plan", panels.plan),
               .outliner = makeDock("Outliner", panels.outliner),
               .history = makeDock("History", panels.history),
               .inspector = makeDock("Inspector", panels.inspector),
               .paint = makeDock("Paint", panels.paint),
               .planting = makeDock("Planting", panels.planting),
               .tables = makeDock("Tables", panels.tables),
               .seating = makeDock("Seating", panels.seating)};
    // Height is what a small screen lacks.
    m_docks.tables->setFeatures(m_docks.tables->features() | QDockWidget::DockWidgetVerticalTitleBar);
    m_tables = new CollapsibleTabs(m_window, *m_docks.tables, *panels.tables);
    connect(m_tables->expand, &QAction::triggered, this, [this](bool expanded) {
        if (expanded || !m_docks.tables->isVisible()) {
            reveal(m_docks.tables->widget());
        }
    });
    const QSettings settings;
    fitToScreen(m_window);
    m_window.restoreGeometry(settings.value("geometry").toByteArray());
    applyDefaultLayout(m_window, m_docks);
    m_tables->setOpenHeight(settings.value("tablesHeight").toInt());
    m_tables->expand->setChecked(settings.value("tablesExpanded").toBool());
    m_window.restoreState(settings.value("docks").toByteArray(), layoutVersion);
    m_docks.inspector->raise();
    const auto following =
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { markFocus(focus); });
    // The focus moves on while the window is taken apart.
    for (const QDockWidget* dock : m_docks.all()) {
        connect(dock, &QObject::destroyed, this, [following] { disconnect(following); });
    }
}

void Docks::reset() {
    m_fullSize.setChecked(false);
    if (m_enlarge->isEnabled()) {
        m_enlarge->setChecked(false);
        m_tables->expand->setChecked(false);
        m_tables->setOpenHeight(0);
        applyDefaultLayout(m_window, m_docks);
    }
}

void Docks::setFullSize(bool full) {
    if (!full) {
        m_window.restoreState(std::exchange(m_beforeFullSize, {}), layoutVersion);
        return;
    }
    m_beforeFullSize = m_window.saveState(layoutVersion);
    for (QDockWidget* dock : m_docks.all()) {
        if (!dock->isFloating()) {
            dock->hide();
        }
    }
}

void Docks::enlarge(bool large) {
    m_fullSize.setChecked(false);
    if (!large) {
        m_window.restoreState(std::exchange(m_usual, {}), layoutVersion);
        return;
    }
    m_usual = m_window.saveState(layoutVersion);
    for (QDockWidget* dock : {m_docks.outliner, m_docks.history, m_docks.tables}) {
        dock->hide();
    }
    const int inspectorWidth = m_docks.inspector->width();
    if (!m_docks.plan->isFloating() && m_window.dockWidgetArea(m_docks.plan) == Qt::RightDockWidgetArea) {
        m_window.addDockWidget(Qt::LeftDockWidgetArea, m_docks.plan);
    }
    m_docks.plan->show();
    m_window.resizeDocks({m_docks.plan, m_docks.inspector}, {m_window.width() * 9 / 20, inspectorWidth},
                         Qt::Horizontal);
}

void Docks::markFocus(const QWidget* focus) {
    for (QDockWidget* dock : m_docks.all()) {
        if (const bool within = dock->isAncestorOf(focus); dock->property("focusWithin").toBool() != within) {
            dock->setProperty("focusWithin", within);
            dock->style()->polish(dock);
            dock->update();
        }
    }
}

void Docks::addCommands(QMenu& menu, const QList<QAction*>& pages) {
    menu.addSeparator();
    menu.addActions({m_enlarge, m_tables->expand});
    for (QDockWidget* dock : m_docks.all()) {
        menu.addAction(dock->toggleViewAction());
    }
    QMenu* focus = menu.addMenu("&Go to");
    focus->addAction("Preview", Qt::ALT | Qt::Key_0, this, [this] { m_window.setFocus(); });
    for (int key = Qt::Key_1; QDockWidget * dock : m_docks.all()) {
        focus->addAction(dock->windowTitle(), QKeyCombination(Qt::ALT, static_cast<Qt::Key>(key++)), this,
                         [this, dock] {
                             reveal(dock->widget());
                             focusWithin(*dock->widget());
                         });
    }
    focus->addSeparator();
    focus->addActions(pages);
    for (const QAction* page : pages) {
        connect(page, &QAction::triggered, this, [this] { reveal(m_docks.tables->widget()); });
    }
    menu.addAction("&Reset the layout", this, &Docks::reset);
}

void Docks::reveal(QWidget* panel) {
    if (m_allHidden) {
        return;
    }
    m_fullSize.setChecked(false);
    const bool isTables = m_docks.tables->widget() == panel;
    if (isTables) {
        m_enlarge->setChecked(false);
    }
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
    if (isTables) {
        m_tables->expand->setChecked(true);
    }
}

void Docks::suggest(QWidget* panel) {
    if (!m_fullSize.isChecked()) {
        reveal(panel);
    }
}

void Docks::setAllHidden(bool hidden) {
    if (std::exchange(m_allHidden, hidden) == hidden) {
        return;
    }
    m_fullSize.setChecked(false);
    m_fullSize.setEnabled(!hidden);
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!hidden);
    if (hidden) {
        m_usual = m_window.saveState(layoutVersion);
    }
    for (QDockWidget* dock : m_docks.all()) {
        dock->toggleViewAction()->setEnabled(!hidden);
        dock->hide();
    }
    if (!hidden) {
        m_window.restoreState(std::exchange(m_usual, {}), layoutVersion);
    }
}

void Docks::setTurntableWorkspace(bool isShown) {
    const bool wasFullSize = m_fullSize.isChecked();
    m_fullSize.setChecked(false);
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!isShown);
    if (isShown) {
        m_usual = m_window.saveState(layoutVersion);
        for (QDockWidget* dock :
             {m_docks.plan, m_docks.outliner, m_docks.history, m_docks.paint, m_docks.planting, m_docks.seating}) {
            dock->hide();
        }
        m_docks.inspector->show();
    } else {
        // The tables stay as they are, open or collapsed.
        const int tablesHeight = m_docks.tables->height();
        m_window.restoreState(std::exchange(m_usual, {}), layoutVersion);
        m_window.resizeDocks({m_docks.tables}, {tablesHeight}, Qt::Vertical);
    }
    m_fullSize.setChecked(wasFullSize);
}

bool Docks::isCovered(const QWidget* widget) const {
    return std::ranges::any_of(m_docks.all(), [&](const QDockWidget* dock) {
        return dock->isAncestorOf(widget) && dock->visibleRegion().isEmpty();
    });
}

void Docks::remember() {
    QSettings settings;
    const QByteArray current = m_fullSize.isChecked() ? m_beforeFullSize : m_window.saveState(layoutVersion);
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("docks", m_usual.isEmpty() ? current : m_usual);
    settings.setValue("tablesExpanded", m_tables->expand->isChecked());
    settings.setValue("tablesHeight", m_tables->openHeight());
}

} // namespace grandstand
