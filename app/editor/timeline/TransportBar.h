#pragma once

#include "app/editor/document/Workspace.h"

#include <QWidget>

class QAction;
class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolBar;

namespace grandstand {

/// Play, pause, scrub, the clock and the score. Where it is narrow, the scrub bar and the score take a line of their
/// own.
class TransportBar : public QWidget {
public:
    explicit TransportBar(Workspace& workspace);

    /// For the Match menu.
    const QList<QAction*>& commands() const { return m_commands; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands(QToolBar& bar);
    void showState();
    void showTime();
    void goToTypedTime();

    Workspace& m_workspace;
    QList<QAction*> m_commands;
    QAction* m_play = nullptr;
    /// The scrub bar with the score, and the two places that they move between.
    QWidget* m_progress;
    QBoxLayout* m_above = nullptr;
    QBoxLayout* m_between = nullptr;
    QLineEdit* m_time;
    QLabel* m_score;
    QComboBox* m_scenario;
};

} // namespace grandstand
