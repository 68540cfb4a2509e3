#pragma once

#include <QAction>
#include <QDockWidget>

class QMainWindow;
class QMenu;

namespace grandstand {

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
        QWidget* tables = nullptr;
        QWidget* seating = nullptr;
    };

    explicit Docks(QMainWindow& window);

    /// Gives the plan half the window while it is checked.
    QAction* enlargePlan() const { return m_enlarge; }
    void place(const Panels& panels);
    /// `pages` go to the tabs of the tables.
    void addCommands(QMenu& menu, const QList<QAction*>& pages = {});
    /// Shows the dock that holds `panel`, above any that share its place.
    void reveal(QWidget* panel);
    /// Puts every panel away, for viewing a pack, or brings them back.
    void setAllHidden(bool hidden);
    /// Puts away the panels that are for the ground, to give the species workspace room, or brings them back.
    void setSpeciesWorkspace(bool speciesShown);
    /// Whether `widget` is in a panel that lies behind another's tab.
    bool isCovered(const QWidget* widget) const;
    void remember();

private:
    enum Name { Plan, Outliner, History, Inspector, Paint, Planting, Tables, Seating, Count };

    void arrange();
    void markFocus(const QWidget* focus);
    void enlarge(bool large);

    QMainWindow& m_window;
    QAction* m_enlarge;
    std::array<QDockWidget*, Count> m_docks{};
    /// The arrangement to go back to from a large plan, a pack or the species workspace.
    QByteArray m_usual;
    bool m_allHidden = false;
};

} // namespace grandstand
