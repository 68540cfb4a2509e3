#pragma once

#include "app/editor/viewport/Viewpoint.h"
#include "preview/Frame.h"
#include "preview/Renderer.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLWidget>

namespace grandstand {

/// Plays the pack. Dragging orbits or pans, the wheel zooms, and a click selects.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Viewpoint& viewpoint);
    ~Viewport() override;

    /// Until one is chosen: fast where the processor draws, and best elsewhere.
    Quality quality() const { return m_quality.value_or(Quality::Fast); }
    void setQuality(Quality quality);

signals:
    void qualityChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Frame frame() const;
    void releaseGraphics();

    Workspace& m_workspace;
    Viewpoint& m_viewpoint;
    std::optional<Quality> m_quality;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_samples;
    std::string m_failure;
    QPointF m_last;
    bool m_dragged = false;
};

} // namespace grandstand
