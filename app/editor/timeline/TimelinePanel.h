#pragma once

#include "app/editor/document/Workspace.h"

#include <QWidget>

class QAction;

namespace grandstand {

/// The timeline under its buttons.
class TimelinePanel : public QWidget {
public:
    explicit TimelinePanel(Workspace& workspace);

    /// For the Match menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    QList<QAction*> m_commands;
};

} // namespace grandstand
