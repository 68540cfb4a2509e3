#include "app/editor/window/Docks.h"

#include "app/editor/widgets/Controls.h"

#include <QApplication>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStyle>
#include <QTimer>

namespace grandstand {
namespace {

/// On a low screen the tables give way, where the window would otherwise outgrow it. 0 leaves them their own minimum.
int leastTablesHeight(const QWidget& window) {
    return window.screen()->availableSize().height() < 700 ? 160 : 0;
}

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

Docks::Docks(QMainWindow& window)
    : QObject(&window), m_window(window), m_enlarge(makeAction(this, "enlarge", "Large plan", {}, Qt::Key_M)) {
    m_enlarge->setCheckable(true);
    connect(m_enlarge, &QAction::toggled, this, &Docks::enlarge);
}

void Docks::place(const Panels& panels) {
    const std::array<std::pair<const char*, QWidget*>, Count> named{{{"Plan", panels.plan},
                                                                     {"Outliner", panels.outliner},
                                                                     {"History", panels.history},
                                                                     {"Inspector", panels.inspector},
                                                                     {"Paint", panels.paint},
                                                                     {"Planting", panels.planting},
                                                                     {"Tables", panels.tables},
                                                                     {"Seating", panels.seating}}};
    for (std::size_t index = 0; const auto& [title, panel] : named) {
        QDockWidget* dock = m_docks[index++] = new QDockWidget(title, &m_window);
        dock->setObjectName(title);
        dock->setWidget(panel);
        // Qt would put a panel that comes back behind the tabs of its neighbours.
        const auto bringForward = [dock] { QTimer::singleShot(0, dock, &QWidget::raise); };
        connect(dock->toggleViewAction(), &QAction::triggered, this, bringForward);
        connect(dock, &QDockWidget::topLevelChanged, this, bringForward);
    }
    // Height is what a small screen lacks.
    m_docks[Tables]->setFeatures(m_docks[Tables]->features() | QDockWidget::DockWidgetVerticalTitleBar);
    panels.tables->setMinimumHeight(leastTablesHeight(m_window));
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    const QSize room = m_window.screen()->availableSize() - QSize(2, 26);
    m_window.resize(QSize(1680, 1000).boundedTo(room));
    // Until its first layout, the window asks for more height than it needs, and so can outgrow the screen.
    QTimer::singleShot(0, this, [this, room] {
        if (!m_window.isMaximized() && !m_window.isFullScreen() &&
            m_window.height() > m_window.screen()->availableSize().height()) {
            m_window.resize(m_window.width(), room.height());
        }
    });
    arrange();
    m_window.restoreGeometry(QSettings().value("geometry").toByteArray());
    m_window.restoreState(QSettings().value("docks").toByteArray());
    m_docks[Inspector]->raise();
    const auto following =
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { markFocus(focus); });
    // The focus moves on while the window is taken apart.
    for (const QDockWidget* dock : m_docks) {
        connect(dock, &QObject::destroyed, this, [following] { disconnect(following); });
    }
}

void Docks::arrange() {
    const QSize room = m_window.size();
    const std::array areas{Qt::LeftDockWidgetArea,   Qt::LeftDockWidgetArea,  Qt::LeftDockWidgetArea,
                           Qt::RightDockWidgetArea,  Qt::RightDockWidgetArea, Qt::RightDockWidgetArea,
                           Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea};
    for (std::size_t index = 0; index < m_docks.size(); ++index) {
        m_docks[index]->setFloating(false);
        m_window.addDockWidget(areas[index], m_docks[index]);
        m_docks[index]->show();
    }
    m_window.tabifyDockWidget(m_docks[Outliner], m_docks[History]);
    m_window.tabifyDockWidget(m_docks[Inspector], m_docks[Paint]);
    m_window.tabifyDockWidget(m_docks[Paint], m_docks[Planting]);
    m_window.tabifyDockWidget(m_docks[Planting], m_docks[Seating]);
    m_docks[Outliner]->raise();
    m_docks[Inspector]->raise();
    // Until they shared tabs, the panels stood one above another, which may have stretched the window.
    if (m_window.isVisible()) {
        m_window.layout()->activate();
        m_window.resize(room);
    }
    m_window.resizeDocks({m_docks[Plan], m_docks[Inspector]}, {room.width() / 5, room.width() / 5}, Qt::Horizontal);
    m_window.resizeDocks({m_docks[Plan], m_docks[Outliner], m_docks[Tables]},
                         {room.height() * 2 / 5, room.height() / 2,
                          std::max(std::min(290, room.height() * 7 / 20), room.height() * 3 / 10)},
                         Qt::Vertical);
}

void Docks::enlarge(bool large) {
    if (!large) {
        m_window.restoreState(std::exchange(m_usual, {}));
        return;
    }
    m_usual = m_window.saveState();
    for (const Name name : {Outliner, History, Tables}) {
        m_docks[name]->hide();
    }
    m_docks[Plan]->show();
    m_window.resizeDocks({m_docks[Plan]}, {m_window.width() * 9 / 20}, Qt::Horizontal);
}

void Docks::markFocus(const QWidget* focus) {
    for (QDockWidget* dock : m_docks) {
        if (const bool within = dock->isAncestorOf(focus); dock->property("focusWithin").toBool() != within) {
            dock->setProperty("focusWithin", within);
            dock->style()->polish(dock);
            dock->update();
        }
    }
}

void Docks::addCommands(QMenu& menu, const QList<QAction*>& pages) {
    menu.addSeparator();
    menu.addAction(m_enlarge);
    for (QDockWidget* dock : m_docks) {
        menu.addAction(dock->toggleViewAction());
    }
    QMenu* focus = menu.addMenu("&Go to");
    focus->addAction("Preview", Qt::ALT | Qt::Key_0, this, [this] { m_window.setFocus(); });
    for (int key = Qt::Key_1; QDockWidget * dock : m_docks) {
        focus->addAction(dock->windowTitle(), QKeyCombination(Qt::ALT, static_cast<Qt::Key>(key++)), this,
                         [this, dock] {
                             reveal(dock->widget());
                             focusWithin(*dock->widget());
                         });
    }
    focus->addSeparator();
    focus->addActions(pages);
    for (const QAction* page : pages) {
        connect(page, &QAction::triggered, this, [this] { reveal(m_docks[Tables]->widget()); });
    }
    menu.addAction("&Reset the layout", this, [this] {
        if (m_enlarge->isEnabled()) {
            m_enlarge->setChecked(false);
            arrange();
        }
    });
}

void Docks::reveal(QWidget* panel) {
    if (m_allHidden) {
        return;
    }
    if (m_docks[Tables]->widget() == panel) {
        m_enlarge->setChecked(false);
    }
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Docks::setAllHidden(bool hidden) {
    if (std::exchange(m_allHidden, hidden) == hidden) {
        return;
    }
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!hidden);
    if (hidden) {
        m_usual = m_window.saveState();
    }
    for (QDockWidget* dock : m_docks) {
        dock->toggleViewAction()->setEnabled(!hidden);
        dock->hide();
    }
    if (!hidden) {
        m_window.restoreState(std::exchange(m_usual, {}));
    }
}

void Docks::setSpeciesWorkspace(bool speciesShown) {
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!speciesShown);
    // The branch table needs less height than the tallest of the tables.
    m_docks[Tables]->widget()->setMinimumHeight(speciesShown ? 120 : leastTablesHeight(m_window));
    if (!speciesShown) {
        m_window.restoreState(std::exchange(m_usual, {}));
        return;
    }
    m_usual = m_window.saveState();
    for (const Name name : {Plan, Outliner, History, Paint, Planting, Seating}) {
        m_docks[name]->hide();
    }
    m_docks[Inspector]->show();
    // A species has many settings, and its tree is taller than it is wide.
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.resizeDocks({m_docks[Tables]}, {std::max(190, m_window.height() / 5)}, Qt::Vertical);
}

bool Docks::isCovered(const QWidget* widget) const {
    return std::ranges::any_of(m_docks, [&](const QDockWidget* dock) {
        return dock->isAncestorOf(widget) && dock->visibleRegion().isEmpty();
    });
}

void Docks::remember() {
    QSettings().setValue("geometry", m_window.saveGeometry());
    QSettings().setValue("docks", m_usual.isEmpty() ? m_window.saveState() : m_usual);
}

} // namespace grandstand
