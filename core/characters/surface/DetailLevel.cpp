#include "core/characters/surface/DetailLevel.h"

#include <meshoptimizer.h>

#include <numeric>

namespace grandstand {

TrianglesAtVertices::TrianglesAtVertices(std::span<const std::uint32_t> indices, std::size_t vertexCount)
    : m_starts(vertexCount + 1), m_items(indices.size()) {
    for (const std::uint32_t vertex : indices) {
        ++m_starts[vertex];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::size_t index = indices.size(); index-- > 0;) {
        m_items[--m_starts[indices[index]]] = static_cast<std::uint32_t>(index / 3);
    }
}

Welding::Welding(const DetailLevel& level) : nextAtPoint(level.vertices.size()) {
    constexpr float stepsPerMetre = 20000;
    std::vector<glm::ivec4> keys;
    for (const LevelVertex& vertex : level.vertices) {
        keys.emplace_back(glm::floor(vertex.stressed * stepsPerMetre + 0.4F), vertex.joints.x);
    }
    pointOf = firstOfEqualKeys(std::as_bytes(std::span(keys)), sizeof(glm::ivec4));
    for (std::uint32_t index = 0; index < keys.size(); ++index) {
        const LevelVertex& vertex = level.vertices[index];
        const glm::ivec2 uv(glm::clamp(vertex.uv, 0.0F, 1.0F) * 32767.0F + 0.4F);
        keys[index] = {pointOf[index], uv.x << 16 | uv.y, vertex.color.r << 16 | vertex.color.g << 8 | vertex.color.b,
                       2 * vertex.part + (vertex.isFace ? 1 : 0)};
        nextAtPoint[index] = index;
        std::swap(nextAtPoint[index], nextAtPoint[pointOf[index]]);
    }
    wedgeOf = firstOfEqualKeys(std::as_bytes(std::span(keys)), sizeof(glm::ivec4));
    for (std::size_t first = 0; first < level.indices.size(); first += 3) {
        const auto corners = std::span(level.indices).subspan(first, 3);
        if (pointOf[corners[0]] != pointOf[corners[1]] && pointOf[corners[1]] != pointOf[corners[2]] &&
            pointOf[corners[2]] != pointOf[corners[0]]) {
            for (const std::uint32_t corner : corners) {
                wedgeIndices.push_back(wedgeOf[corner]);
                pointIndices.push_back(pointOf[corner]);
            }
        }
    }
}

std::vector<std::uint32_t> firstOfEqualKeys(std::span<const std::byte> keys, std::size_t keySize) {
    const std::size_t count = keys.size() / keySize;
    std::vector<std::uint32_t> kinds(count);
    meshopt_generateVertexRemap(kinds.data(), nullptr, count, keys.data(), count, keySize);
    std::vector<std::uint32_t> firsts;
    for (std::uint32_t index = 0; index < count; ++index) {
        if (kinds[index] == firsts.size()) {
            firsts.push_back(index);
        }
    }
    return lookedUp(kinds, firsts);
}

std::vector<std::uint32_t> lookedUp(std::span<const std::uint32_t> indices, std::span<const std::uint32_t> table) {
    std::vector<std::uint32_t> found(indices.size());
    std::ranges::transform(indices, found.begin(), [&](std::uint32_t index) { return table[index]; });
    return found;
}

void dropUnusedVertices(DetailLevel& level) {
    level.vertices.resize(meshopt_optimizeVertexFetch(level.vertices.data(), level.indices.data(), level.indices.size(),
                                                      level.vertices.data(), level.vertices.size(),
                                                      sizeof(LevelVertex)));
}

} // namespace grandstand
