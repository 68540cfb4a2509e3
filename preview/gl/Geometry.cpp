#include "preview/gl/Geometry.h"

#include "preview/gl/DriverChecks.h"
#include "preview/gl/Texture.h"

namespace grandstand {
namespace {

template <class Element>
void fill(GLenum target, GLuint buffer, std::span<const Element> elements) {
    gl().glBindBuffer(target, buffer);
    gl().glBufferData(target, static_cast<qopengl_GLsizeiptr>(elements.size_bytes()), elements.data(), GL_STATIC_DRAW);
    requireNoGlError("a mesh of " + std::to_string(elements.size_bytes()) + " bytes");
}

template <class Record = Vertex>
void describeAttribute(GLuint location, int size, GLenum type, std::size_t offset, GLboolean isNormalized = GL_TRUE) {
    gl().glEnableVertexAttribArray(location);
    gl().glVertexAttribPointer(location, size, type, isNormalized, sizeof(Record),
                               reinterpret_cast<const void*>(offset));
}

} // namespace

FrameCost& drawnSoFar() {
    thread_local FrameCost cost;
    return cost;
}

VertexArray::VertexArray() {
    gl().glGenVertexArrays(1, &m_array);
    gl().glGenBuffers(1, &m_vertices);
    gl().glGenBuffers(1, &m_indices);
}

VertexArray::~VertexArray() {
    gl().glDeleteVertexArrays(1, &m_array);
    gl().glDeleteBuffers(1, &m_vertices);
    gl().glDeleteBuffers(1, &m_indices);
}

void VertexArray::setVertices(std::span<const Vertex> vertices) const {
    gl().glBindVertexArray(m_array);
    fill(GL_ARRAY_BUFFER, m_vertices, vertices);
    describeAttribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describeAttribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describeAttribute(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    describeAttribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    gl().glBindVertexArray(0);
}

void VertexArray::setIndices(std::span<const std::uint32_t> indices) const {
    gl().glBindVertexArray(m_array);
    fill(GL_ELEMENT_ARRAY_BUFFER, m_indices, indices);
    gl().glBindVertexArray(0);
}

void VertexArray::draw(std::size_t indexCount, std::size_t instances) const {
    ++drawnSoFar().draws;
    gl().glBindVertexArray(m_array);
    gl().glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT, nullptr,
                                 static_cast<GLsizei>(instances));
    gl().glBindVertexArray(0);
}

void VertexArray::setCharacter(std::span<const SkinnedVertexRecord> vertices,
                               std::span<const TriangleRecord> triangles) const {
    using Record = SkinnedVertexRecord;
    gl().glBindVertexArray(m_array);
    fill(GL_ARRAY_BUFFER, m_vertices, vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, m_indices, triangles);
    describeAttribute<Record>(0, 3, GL_FLOAT, offsetof(Record, position));
    describeAttribute<Record>(1, 3, GL_BYTE, offsetof(Record, normal));
    describeAttribute<Record>(2, 2, GL_UNSIGNED_SHORT, offsetof(Record, uv));
    describeAttribute<Record>(3, 4, GL_UNSIGNED_BYTE, offsetof(Record, color));
    describeAttribute<Record>(4, 4, GL_UNSIGNED_BYTE, offsetof(Record, bones), GL_FALSE);
    describeAttribute<Record>(5, 4, GL_UNSIGNED_BYTE, offsetof(Record, weights));
    describeAttribute<Record>(6, 1, GL_UNSIGNED_BYTE, offsetof(Record, isFace), GL_FALSE);
    gl().glBindVertexArray(0);
}

void VertexArray::drawCharacter(int triangles, std::size_t instances) const {
    ++drawnSoFar().draws;
    drawnSoFar().meshes += instances;
    drawnSoFar().meshTriangles += instances * triangles;
    gl().glBindVertexArray(m_array);
    gl().glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_SHORT, nullptr,
                                 static_cast<GLsizei>(instances));
    gl().glBindVertexArray(0);
}

void MeshBuffer::set(const Mesh& mesh) {
    m_array.setVertices(mesh.vertices);
    m_array.setIndices(mesh.indices);
    m_count = mesh.indices.size();
}

void MeshBuffer::draw(std::size_t instances) const {
    m_array.draw(m_count, instances);
}

void Quads::draw(std::size_t count) {
    if (count > m_capacity) {
        m_capacity = std::bit_ceil(count);
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * m_capacity; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        m_array.setIndices(indices);
    }
    drawnSoFar().quads += count;
    m_array.draw(6 * count);
}

} // namespace grandstand
