#pragma once

#include "app/editor/state/Workspace.h"

#include <QToolBar>

class QComboBox;
class QLabel;
class QLineEdit;

namespace grandstand {

/// Play, pause, scrub, the clock and the score.
class TransportBar : public QToolBar {
public:
    explicit TransportBar(Workspace& workspace);

    /// For the Match menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    void addCommands();
    void showState();
    void showTime();
    void goToTypedTime();

    Workspace& m_workspace;
    QList<QAction*> m_commands;
    QAction* m_play = nullptr;
    QLineEdit* m_time;
    QLabel* m_score;
    QComboBox* m_scenario;
    std::vector<MatchEvent> m_goals;
};

} // namespace grandstand
