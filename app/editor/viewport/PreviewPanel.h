#pragma once

#include "app/editor/viewport/Viewpoint.h"

#include <QWidget>

class QComboBox;
class QToolBar;

namespace grandstand {

/// The preview under its camera controls or, where there is no OpenGL, a message in its place.
class PreviewPanel : public QWidget {
public:
    explicit PreviewPanel(Workspace& workspace);

    /// For the View menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    QWidget* makePicture(QToolBar& bar);
    void showState();

    Workspace& m_workspace;
    Viewpoint* m_viewpoint;
    QComboBox* m_camera;
    QAction* m_release;
    QList<QAction*> m_commands;
};

} // namespace grandstand
