#include "preview/gl/Geometry.h"

#include "preview/gl/DriverChecks.h"
#include "preview/gl/Texture.h"

namespace grandstand {
namespace {

template <class Element>
void fill(QOpenGLBuffer& buffer, const std::vector<Element>& elements) {
    const std::size_t bytes = elements.size() * sizeof(Element);
    buffer.create();
    buffer.bind();
    gl().glBufferData(buffer.type(), static_cast<qopengl_GLsizeiptr>(bytes), elements.data(), GL_STATIC_DRAW);
    requireNoGlError("a mesh of " + std::to_string(bytes) + " bytes");
}

void describeAttribute(GLuint location, int size, GLenum type, std::size_t offset) {
    gl().glEnableVertexAttribArray(location);
    gl().glVertexAttribPointer(location, size, type, GL_TRUE, sizeof(Vertex), reinterpret_cast<const void*>(offset));
}

} // namespace

FrameCost& drawnSoFar() {
    thread_local FrameCost cost;
    return cost;
}

void MeshBuffer::set(const Mesh& mesh) {
    const QOpenGLVertexArrayObject::Binder bound(&m_array);
    fill(m_vertices, mesh.vertices);
    fill(m_indices, mesh.indices);
    describeAttribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describeAttribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describeAttribute(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    describeAttribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    m_count = static_cast<int>(mesh.indices.size());
}

void MeshBuffer::draw() {
    const QOpenGLVertexArrayObject::Binder bound(&m_array);
    ++drawnSoFar().draws;
    gl().glDrawElements(GL_TRIANGLES, m_count, GL_UNSIGNED_INT, nullptr);
}

void Quads::draw(std::size_t count) {
    const QOpenGLVertexArrayObject::Binder bound(&m_array);
    if (count > m_capacity) {
        m_capacity = std::bit_ceil(count);
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * m_capacity; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        fill(m_indices, indices);
    }
    ++drawnSoFar().draws;
    drawnSoFar().quads += count;
    gl().glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_INT, nullptr);
}

} // namespace grandstand
