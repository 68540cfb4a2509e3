#pragma once

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/camera/Viewpoint.h"
#include "app/editor/paint/PaintToolset.h"
#include "app/editor/tools/Toolbox.h"

#include <QWidget>

class QComboBox;
class QToolBar;

namespace grandstand {

class Viewport;

/// The preview under its camera controls or, where there is no OpenGL, a message in its place.
class PreviewPanel : public QWidget {
public:
    PreviewPanel(Workspace& workspace, Toolbox& toolbox, const PaintToolset& paint, const ViewCommands& viewCommands);

    /// For the View menu.
    const QList<QAction*>& commands() const { return m_commands; }

    Viewpoint& viewpoint() { return *m_viewpoint; }
    QAction* captureAction() const { return m_capture; }

private:
    QWidget* makePicture(QToolBar& bar, Toolbox& toolbox, const PaintToolset& paint);
    QComboBox* makeOverlayChooser();
    QAction* makeBudgetAction(Viewport& viewport, QWidget& overlay);
    void obey(const ViewCommands& commands);
    void showState();

    Workspace& m_workspace;
    Viewpoint* m_viewpoint;
    QComboBox* m_camera;
    QAction* m_release;
    QAction* m_capture = nullptr;
    QList<QAction*> m_commands;
};

} // namespace grandstand
