#include "app/editor/window/Docks.h"

#include "app/editor/widgets/Controls.h"

#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace grandstand {
namespace {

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
                                                                     {"Tables", panels.tables}}};
    for (std::size_t index = 0; const auto& [title, panel] : named) {
        QDockWidget* dock = m_docks[index++] = new QDockWidget(title, &m_window);
        dock->setObjectName(title);
        dock->setWidget(panel);
    }
    // Height is what a small screen lacks.
    m_docks[Tables]->setFeatures(m_docks[Tables]->features() | QDockWidget::DockWidgetVerticalTitleBar);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_window.resize(QSize(1680, 1000).boundedTo(m_window.screen()->availableSize() - QSize(2, 26)));
    arrange();
    m_window.restoreGeometry(QSettings().value("geometry").toByteArray());
    m_window.restoreState(QSettings().value("docks").toByteArray());
    m_docks[Inspector]->raise();
}

void Docks::arrange() {
    const std::array areas{Qt::LeftDockWidgetArea,  Qt::LeftDockWidgetArea,  Qt::LeftDockWidgetArea,
                           Qt::RightDockWidgetArea, Qt::RightDockWidgetArea, Qt::RightDockWidgetArea,
                           Qt::BottomDockWidgetArea};
    for (std::size_t index = 0; index < m_docks.size(); ++index) {
        m_docks[index]->setFloating(false);
        m_window.addDockWidget(areas[index], m_docks[index]);
        m_docks[index]->show();
    }
    m_window.tabifyDockWidget(m_docks[Outliner], m_docks[History]);
    m_window.tabifyDockWidget(m_docks[Inspector], m_docks[Paint]);
    m_window.tabifyDockWidget(m_docks[Paint], m_docks[Planting]);
    m_docks[Outliner]->raise();
    m_docks[Inspector]->raise();
    const QSize room = m_window.size();
    m_window.resizeDocks({m_docks[Plan], m_docks[Inspector]}, {room.width() / 5, room.width() / 5}, Qt::Horizontal);
    m_window.resizeDocks({m_docks[Plan], m_docks[Outliner], m_docks[Tables]},
                         {room.height() * 2 / 5, room.height() / 2, std::max(252, room.height() * 3 / 10)},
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

void Docks::addCommands(QMenu& menu) {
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
    menu.addAction("&Reset the layout", this, [this] {
        if (m_enlarge->isEnabled()) {
            m_enlarge->setChecked(false);
            arrange();
        }
    });
}

void Docks::reveal(QWidget* panel) {
    if (m_stowed) {
        return;
    }
    if (m_docks[Tables]->widget() == panel) {
        m_enlarge->setChecked(false);
    }
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Docks::setStowed(bool stowed) {
    if (std::exchange(m_stowed, stowed) == stowed) {
        return;
    }
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!stowed);
    if (stowed) {
        m_usual = m_window.saveState();
    }
    for (QDockWidget* dock : m_docks) {
        dock->toggleViewAction()->setEnabled(!stowed);
        dock->hide();
    }
    if (!stowed) {
        m_window.restoreState(std::exchange(m_usual, {}));
    }
}

void Docks::setGrowing(bool growing) {
    m_enlarge->setChecked(false);
    m_enlarge->setEnabled(!growing);
    // The branch table needs less height than the tallest of the tables.
    m_docks[Tables]->widget()->setMinimumHeight(growing ? 120 : 0);
    if (!growing) {
        m_window.restoreState(std::exchange(m_usual, {}));
        return;
    }
    m_usual = m_window.saveState();
    for (const Name name : {Plan, Outliner, History, Paint, Planting}) {
        m_docks[name]->hide();
    }
    m_docks[Inspector]->show();
    // A species has many settings, and its tree is taller than it is wide.
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.resizeDocks({m_docks[Tables]}, {std::max(190, m_window.height() / 5)}, Qt::Vertical);
}

void Docks::remember() {
    QSettings().setValue("geometry", m_window.saveGeometry());
    QSettings().setValue("docks", m_usual.isEmpty() ? m_window.saveState() : m_usual);
}

} // namespace grandstand
