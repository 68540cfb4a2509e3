#include "app/editor/window/DefaultLayout.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QTimer>

namespace grandstand {
namespace {

/// From this size on, there is room for a second column of panels.
constexpr QSize largeWindow(1680, 960);
constexpr QSize windowFrame(2, 26);
constexpr int leftColumnWidth = 290;
constexpr int rightColumnWidth = 320;

} // namespace

void fitToScreen(QMainWindow& window) {
    const QSize room = window.screen()->availableSize() - windowFrame;
    window.resize(QSize(largeWindow.width(), 1000).boundedTo(room));
    // Until its first layout, the window asks for more height than it needs, and so can outgrow the screen.
    QTimer::singleShot(0, &window, [&window, room] {
        if (!window.isMaximized() && !window.isFullScreen() &&
            window.height() > window.screen()->availableSize().height()) {
            window.resize(window.width(), room.height());
        }
    });
}

void applyDefaultLayout(QMainWindow& window, const PanelDocks& docks) {
    const QSize room = window.size();
    const bool hasTwoColumns = room.width() >= largeWindow.width() && room.height() >= largeWindow.height();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (QDockWidget* dock : docks.all()) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    const auto addTabs = [&](Qt::DockWidgetArea area, const QList<QDockWidget*>& tabs) {
        window.addDockWidget(area, tabs.front());
        tabs.front()->show();
        for (qsizetype index = 1; index < tabs.size(); ++index) {
            window.tabifyDockWidget(tabs[index - 1], tabs[index]);
            tabs[index]->show();
        }
    };
    if (hasTwoColumns) {
        addTabs(Qt::LeftDockWidgetArea, {docks.plan});
        addTabs(Qt::LeftDockWidgetArea, {docks.outliner, docks.history});
    } else {
        addTabs(Qt::RightDockWidgetArea, {docks.plan, docks.outliner, docks.history});
    }
    addTabs(Qt::RightDockWidgetArea, {docks.inspector, docks.paint, docks.planting, docks.seating});
    addTabs(Qt::BottomDockWidgetArea, {docks.tables});
    (hasTwoColumns ? docks.outliner : docks.plan)->raise();
    docks.inspector->raise();
    // Moving the panels may have stretched the window.
    if (window.isVisible()) {
        window.layout()->activate();
        window.resize(room);
    }
    window.resizeDocks({docks.plan, docks.inspector},
                       {hasTwoColumns ? leftColumnWidth : rightColumnWidth, rightColumnWidth}, Qt::Horizontal);
    const int planHeight = hasTwoColumns ? room.height() * 7 / 20 : room.height() * 2 / 5;
    window.resizeDocks({docks.plan, hasTwoColumns ? docks.outliner : docks.inspector},
                       {planHeight, room.height() * 9 / 10 - planHeight}, Qt::Vertical);
}

} // namespace grandstand
