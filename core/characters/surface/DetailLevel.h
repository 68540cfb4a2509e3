#pragma once

#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

struct LevelVertex : RiggedVertex {
    int part = 0;
    /// Where it lies in a caricature of the model, in which what must survive simplification is larger.
    glm::vec3 stressed{0};
    /// Whether it lies under other skin or clothes, from every side.
    bool isBuried = false;
    bool isFrontOfHead = false;
};

/// One level of detail of all a character's parts.
struct DetailLevel {
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;

    std::size_t triangleCount() const { return indices.size() / 3; }
};

/// For each vertex, the triangles that use it.
class TrianglesAtVertices {
public:
    TrianglesAtVertices(std::span<const std::uint32_t> indices, std::size_t vertexCount);

    std::span<const std::uint32_t> operator[](std::uint32_t vertex) const {
        return std::span(m_items).subspan(m_starts[vertex], m_starts[vertex + 1] - m_starts[vertex]);
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_items;
};

/// Which vertices of a level are the same but for their normals, or the same in place. The first stands for the rest.
struct Welding {
    explicit Welding(const DetailLevel& level);

    /// A wedge is the vertices that differ only in their normals, and a point those that lie and move together.
    std::vector<std::uint32_t> wedgeOf;
    std::vector<std::uint32_t> pointOf;
    /// The next vertex of the same point, round a ring.
    std::vector<std::uint32_t> nextAtPoint;
    /// The level's triangles in those terms.
    std::vector<std::uint32_t> wedgeIndices;
    std::vector<std::uint32_t> pointIndices;
};

/// For each of `keys`, the index of the first that has the same bytes.
std::vector<std::uint32_t> firstOfEqualKeys(std::span<const std::byte> keys, std::size_t keySize);

/// Each of `indices`, looked up in `table`.
std::vector<std::uint32_t> lookedUp(std::span<const std::uint32_t> indices, std::span<const std::uint32_t> table);

/// Drops the vertices that no triangle uses.
void dropUnusedVertices(DetailLevel& level);

} // namespace grandstand
