#pragma once

#include "app/editor/paint/SeatColors.h"
#include "preview/FrameSettings.h"

#include <QOpenGLBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <functional>
#include <memory>

namespace grandstand {

/// A see-through disc of colour on each painted seat, which stands and roofs hide. It is for `Renderer::draw`.
/// The context must be current throughout its life.
class PaintOverlay {
public:
    PaintOverlay();

    void invalidate() { m_stale = true; }
    /// Has the crowd drawn, and lays the discs over it. `opacity` is from 0 to 1.
    void draw(const SeatColors& map, const Frame& frame, float opacity, const std::function<void()>& drawCrowd);

private:
    void upload(const SeatColors& map);
    void drawLayer(const SeatColors& map, const Frame& frame, float opacity);
    void blendLayer();

    QOpenGLShaderProgram m_program;
    QOpenGLShaderProgram m_blendProgram;
    QOpenGLVertexArrayObject m_array;
    QOpenGLVertexArrayObject m_emptyArray;
    QOpenGLBuffer m_buffer;
    /// The discs alone. Blended one by one, they would add up to solid colour where they overlap.
    std::unique_ptr<QOpenGLFramebufferObject> m_layer;
    int m_count = 0;
    bool m_stale = true;
};

} // namespace grandstand
