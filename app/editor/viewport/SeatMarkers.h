#pragma once

#include "app/editor/paint/SeatColors.h"
#include "core/runtime/drawing/View.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace grandstand {

/// A coloured dot on each painted seat, which stands and roofs hide. It is for `Renderer::draw`.
/// The context must be current throughout its life.
class SeatMarkers {
public:
    SeatMarkers();

    void invalidate() { m_stale = true; }
    void draw(const SeatColors& map, const View& view, glm::ivec2 size);

private:
    void upload(const SeatColors& map);

    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_array;
    QOpenGLBuffer m_buffer;
    int m_count = 0;
    bool m_stale = true;
};

} // namespace grandstand
