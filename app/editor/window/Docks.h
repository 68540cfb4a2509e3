#pragma once

#include "app/editor/window/DefaultLayout.h"

#include <QAction>
#include <QDockWidget>

class QMainWindow;
class QMenu;
class QTabWidget;

namespace grandstand {

class CollapsibleTabs;

/// Where the panels lie round the preview. The arrangement is kept in the user's settings.
class Docks : public QObject {
public:
    struct Panels {
        QWidget* plan = nullptr;
        QWidget* outliner = nullptr;
        QWidget* history = nullptr;
        QWidget* inspector = nullptr;
        QWidget* paint = nullptr;
        QWidget* planting = nullptr;
        QTabWidget* tables = nullptr;
        QWidget* seating = nullptr;
    };

    /// The docked panels are put away while `fullSize` is checked.
    Docks(QMainWindow& window, QAction& fullSize);

    /// Gives the plan half the window while it is checked.
    QAction* enlargePlan() const { return m_enlarge; }
    void place(const Panels& panels);
    /// `pages` go to the tabs of the tables.
    void addCommands(QMenu& menu, const QList<QAction*>& pages = {});
    /// Shows the dock that holds `panel`, above any that share its place.
    void reveal(QWidget* panel);
    /// Likewise, but leaves a full-size preview as it is.
    void suggest(QWidget* panel);
    /// Puts every panel away, for viewing a pack, or brings them back.
    void setAllHidden(bool hidden);
    /// Puts away the panels that are for the ground, to give the species or the character workspace room, or
    /// brings them back.
    void setTurntableWorkspace(bool isShown);
    /// Whether `widget` is in a panel that lies behind another's tab.
    bool isCovered(const QWidget* widget) const;
    void remember();

private:
    void markFocus(const QWidget* focus);
    void enlarge(bool large);
    void setFullSize(bool full);
    void reset();

    QMainWindow& m_window;
    QAction* m_enlarge;
    QAction& m_fullSize;
    PanelDocks m_docks;
    CollapsibleTabs* m_tables = nullptr;
    /// The arrangement to go back to from a large plan, a pack or a turntable's workspace.
    QByteArray m_usual;
    /// The arrangement to go back to from a full-size preview, which may be any of those.
    QByteArray m_beforeFullSize;
    bool m_allHidden = false;
};

} // namespace grandstand
