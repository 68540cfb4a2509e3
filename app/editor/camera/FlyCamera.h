#pragma once

#include "app/editor/camera/Viewpoint.h"

#include <QAction>

namespace grandstand {

/// Flies the preview's eye. In free flight it takes the view's mouse, until Escape.
class FlyCamera : public QObject {
public:
    /// It becomes a child of `view`.
    FlyCamera(Workspace& workspace, Viewpoint& viewpoint, QWidget& view);

    QAction* toggle;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Viewpoint& m_viewpoint;
    QWidget& m_view;
    QPointF m_mouse;
};

} // namespace grandstand
