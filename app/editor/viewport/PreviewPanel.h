#pragma once

#include "app/editor/tools/Toolbox.h"
#include "app/editor/viewport/Viewpoint.h"

#include <QWidget>

class QComboBox;
class QToolBar;

namespace grandstand {

/// The preview under its camera controls or, where there is no OpenGL, a message in its place.
class PreviewPanel : public QWidget {
public:
    PreviewPanel(Workspace& workspace, Toolbox& toolbox);

    /// For the View menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    QWidget* makePicture(QToolBar& bar, Toolbox& toolbox);
    void showState();

    Workspace& m_workspace;
    Viewpoint* m_viewpoint;
    QComboBox* m_camera;
    QAction* m_release;
    QList<QAction*> m_commands;
};

} // namespace grandstand
