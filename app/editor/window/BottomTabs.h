#pragma once

#include "app/editor/document/Workspace.h"

#include <QTabWidget>

namespace grandstand {

/// The timeline, the tables, the people, the section and the problems, a tab each. Selecting an item brings up the tab
/// that lists it.
class BottomTabs : public QTabWidget {
public:
    BottomTabs(Workspace& workspace, QWidget* timeline);

    /// Each brings up a tab.
    QList<QAction*> makePageActions();

private:
    void addPage(QWidget* page, const QString& title, const Schema& lists);
    void followSelection();
    void countProblems();

    Workspace& m_workspace;
    /// By tab: the type of item that it lists.
    std::vector<const Schema*> m_schemas;
};

} // namespace grandstand
