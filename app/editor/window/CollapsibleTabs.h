#pragma once

#include <QAction>

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace grandstand {

/// Collapses a dock of tabs at the bottom of the window to its row of tabs. A click on a tab opens it, and a click on
/// the tab that is open collapses it again.
class CollapsibleTabs : public QObject {
public:
    /// `dock` holds `tabs`. It starts collapsed.
    CollapsibleTabs(QMainWindow& window, QDockWidget& dock, QTabWidget& tabs);

    /// Checked while the pages are on show.
    QAction* expand;
    /// How high it is when open. 0 is a share of the window.
    int openHeight() const;
    void setOpenHeight(int height) { m_openHeight = height; }

private:
    void setExpanded(bool expanded);
    /// Elsewhere than alone along the bottom, it stays open.
    void followPlace();

    QMainWindow& m_window;
    QDockWidget& m_dock;
    QTabWidget& m_tabs;
    /// Stands in for the dock's title bar, which is taller than the row of tabs.
    QWidget* m_noTitle;
    int m_openHeight = 0;
};

} // namespace grandstand
