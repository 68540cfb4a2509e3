#pragma once

#include "core/base/Mesh.h"

#include "core/runtime/drawing/FrameCost.h"
#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

namespace grandstand {

/// Counts every draw made on this thread, and every quad.
FrameCost& drawnSoFar();

/// A mesh on the GPU, with its attributes where `mesh.vert` takes them.
class MeshBuffer {
public:
    void set(const Mesh& mesh);
    void draw();

private:
    QOpenGLVertexArrayObject m_array;
    QOpenGLBuffer m_vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    int m_count = 0;
};

/// Draws quads that have no attributes, since their shader places them by `gl_VertexID`.
class Quads {
public:
    void draw(std::size_t count);

private:
    QOpenGLVertexArrayObject m_array;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    std::size_t m_capacity = 0;
};

} // namespace grandstand
