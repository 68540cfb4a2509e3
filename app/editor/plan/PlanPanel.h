#pragma once

#include "app/editor/plan/PaintTool.h"
#include "app/editor/state/Workspace.h"

#include <QWidget>

class QComboBox;
class QToolBar;

namespace grandstand {

/// The plan between its tools and its brush.
class PlanPanel : public QWidget {
public:
    /// `enlarge` is the window's action that gives the plan more room.
    PlanPanel(Workspace& workspace, QAction* enlarge);

    /// For the Tools menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    QToolBar* makeBrushBar(QAction* paint);
    void showRegions();

    Document& m_document;
    Brush m_brush;
    std::vector<std::unique_ptr<PlanTool>> m_tools;
    QList<QAction*> m_commands;
    QComboBox* m_region;
};

} // namespace grandstand
