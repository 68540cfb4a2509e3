#pragma once

#include "core/base/Mesh.h"

#include "core/runtime/drawing/FrameCost.h"
#include "core/runtime/pack/PackCharacters.h"

#include <span>

namespace grandstand {

/// Counts every draw made on this thread, and every quad.
FrameCost& drawnSoFar();

/// A vertex array with a buffer of vertices and one of indices. Qt's own classes for these each search a list of all
/// the others as they end, so that replacing thousands of meshes with them takes minutes.
class VertexArray {
public:
    VertexArray();
    ~VertexArray();
    VertexArray(const VertexArray&) = delete;
    VertexArray& operator=(const VertexArray&) = delete;

    void setVertices(std::span<const Vertex> vertices) const;
    void setIndices(std::span<const std::uint32_t> indices) const;
    /// Draws the triangles of the first `indexCount` indices.
    void draw(std::size_t indexCount, std::size_t instances = 1) const;

    /// Likewise for a character's mesh, with its attributes where `character.vert` takes them.
    void setCharacter(std::span<const SkinnedVertexRecord> vertices, std::span<const TriangleRecord> triangles) const;
    void drawCharacter(int triangles, std::size_t instances) const;

private:
    unsigned m_array = 0;
    unsigned m_vertices = 0;
    unsigned m_indices = 0;
};

/// A mesh on the GPU, with its attributes where `mesh.vert` takes them.
class MeshBuffer {
public:
    void set(const Mesh& mesh);
    void draw(std::size_t instances = 1) const;

private:
    VertexArray m_array;
    std::size_t m_count = 0;
};

/// Draws quads that have no attributes, since their shader places them by `gl_VertexID`.
class Quads {
public:
    void draw(std::size_t count);

private:
    VertexArray m_array;
    std::size_t m_capacity = 0;
};

} // namespace grandstand
