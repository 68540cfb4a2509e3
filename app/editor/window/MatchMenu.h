#pragma once

#include "app/editor/document/Workspace.h"

#include <QMenu>

namespace grandstand {

/// Scenarios, logs and sports, above the commands of the transport bar and the timeline.
class MatchMenu : public QMenu {
public:
    MatchMenu(Workspace& workspace, QWidget* window, const QList<QList<QAction*>>& commandGroups);

private:
    void addScenarios();
    void addSports();

    Workspace& m_workspace;
};

} // namespace grandstand
