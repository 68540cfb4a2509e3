#include "app/editor/window/CollapsibleTabs.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace grandstand {

CollapsibleTabs::CollapsibleTabs(QMainWindow& window, QDockWidget& dock, QTabWidget& tabs)
    : QObject(&dock), expand(makeAction(this, {}, "Expand the tables", {}, Qt::CTRL | Qt::Key_J)), m_window(window),
      m_dock(dock), m_tabs(tabs), m_noTitle(new QWidget(&dock)) {
    expand->setCheckable(true);
    expand->setStatusTip("Opens the timeline and the tables, or collapses them to their tabs.");
    auto* button = new QToolButton;
    button->setDefaultAction(expand);
    button->setFocusPolicy(Qt::NoFocus);
    tabs.setCornerWidget(button);
    connect(expand, &QAction::toggled, this, [this](bool expanded) {
        if (!expanded && m_dock.isVisible()) {
            m_openHeight = m_dock.height();
        }
        setExpanded(expanded);
    });
    connect(&tabs, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index >= 0 && expand->isEnabled()) {
            expand->setChecked(!expand->isChecked() || index != m_tabs.currentIndex());
        }
    });
    connect(&dock, &QDockWidget::topLevelChanged, this, &CollapsibleTabs::followPlace, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::dockLocationChanged, this, &CollapsibleTabs::followPlace, Qt::QueuedConnection);
    setExpanded(false);
}

int CollapsibleTabs::openHeight() const {
    return expand->isChecked() && m_dock.isVisible() ? m_dock.height() : m_openHeight;
}

void CollapsibleTabs::followPlace() {
    const bool mayCollapse = !m_dock.isFloating() && m_window.dockWidgetArea(&m_dock) == Qt::BottomDockWidgetArea &&
                             m_window.tabifiedDockWidgets(&m_dock).isEmpty();
    expand->setChecked(expand->isChecked() || !mayCollapse);
    expand->setEnabled(mayCollapse);
}

void CollapsibleTabs::setExpanded(bool expanded) {
    // Less than the tallest page asks for, so that opening never stretches the window on a low screen.
    constexpr int leastHeight = 160;
    constexpr int leastDefaultHeight = 270;
    QTabBar& bar = *m_tabs.tabBar();
    bar.setProperty("collapsed", !expanded);
    bar.style()->polish(&bar);
    expand->setIcon(icon(expanded ? "collapse" : "expand"));
    m_tabs.findChild<QStackedWidget*>(QString(), Qt::FindDirectChildrenOnly)->setVisible(expanded);
    m_dock.setTitleBarWidget(expanded ? nullptr : m_noTitle);
    if (!expanded) {
        m_tabs.setFixedHeight(bar.sizeHint().height());
        return;
    }
    m_tabs.setMaximumHeight(QWIDGETSIZE_MAX);
    m_tabs.setMinimumHeight(leastHeight);
    const int height = m_openHeight > 0 ? m_openHeight : std::max(leastDefaultHeight, m_window.height() * 3 / 10);
    m_window.resizeDocks({&m_dock}, {height}, Qt::Vertical);
}

} // namespace grandstand
