#include "core/foliage/CrownShading.h"

#include "core/base/Hash.h"
#include "core/foliage/LeafVolumes.h"

namespace grandstand {
namespace {

/// A twig's picture is a third opaque, and seen at a slant shows half of that. Light that leaves pass on adds some
/// back.
constexpr float stoppingShare = 0.11F;

float lengthOf(const LeafRecord& leaf, float size) {
    return size * static_cast<float>(leaf.size) / 255;
}

glm::vec3 middleOf(const LeafRecord& leaf, float size) {
    constexpr float middleShareOfLength = 0.6F;
    return leaf.anchor + unpackDirection(leaf.stem) * (middleShareOfLength * lengthOf(leaf, size));
}

/// Calls `visit(cell, weight)` for the eight cells round `point`, which is in cells.
void forCellsAround(glm::vec3 point, glm::ivec3 cells, const auto& visit) {
    // Keeps the next cell inside the grid too.
    constexpr float overOneCell = 1.001F;
    point = glm::clamp(point, glm::vec3(0), glm::vec3(cells) - overOneCell);
    const glm::ivec3 first(point);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 cell = first + glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
        const glm::vec3 nearness = 1.0F - glm::abs(point - glm::vec3(cell));
        visit(cell, nearness.x * nearness.y * nearness.z);
    }
}

} // namespace

CrownShading::CrownShading(std::span<const LeafCloud> groups) {
    Bounds bounds;
    bounds.add(glm::vec3(0));
    for (const LeafCloud& group : groups) {
        for (const LeafRecord& leaf : group.leaves) {
            bounds.add(middleOf(leaf, group.size));
        }
    }
    const glm::vec3 extent = bounds.high - bounds.low;
    constexpr float leastVolume = 1e-6F;
    m_cell = std::max(std::cbrt(std::max(extent.x * extent.y * extent.z, leastVolume)), glm::length(extent) / 3) /
             cellsAcross;
    m_low = bounds.low - m_cell;
    m_cells = glm::ivec3(extent / m_cell) + 4;
    m_depths.resize(indexOf(m_cells - 1) + 1);
    m_sky.resize(m_depths.size());
    for (const LeafCloud& group : groups) {
        for (const LeafRecord& leaf : group.leaves) {
            constexpr float longestLeafInCells = 4.0F;
            const float cellsLong = std::min(lengthOf(leaf, group.size) / m_cell, longestLeafInCells);
            forCellsAround((middleOf(leaf, group.size) - m_low) / m_cell, m_cells, [&](glm::ivec3 cell, float weight) {
                m_depths[indexOf(cell)] += weight * stoppingShare * group.share * cellsLong * cellsLong;
            });
        }
    }
}

std::size_t CrownShading::indexOf(glm::ivec3 cell) const {
    return (static_cast<std::size_t>(cell.z) * m_cells.y + cell.y) * m_cells.x + cell.x;
}

glm::vec4 CrownShading::gatherSky(glm::ivec3 cell) const {
    constexpr int cellsInCube = 27;
    constexpr float opaqueDepth = 5;
    constexpr float zenithBoost = 0.6F;
    glm::vec4 sky(0);
    float whole = 0;
    for (int way = 0; way < cellsInCube; ++way) {
        const glm::ivec3 step(way % 3 - 1, way / 3 % 3 - 1, way / 9 - 1);
        if (step == glm::ivec3(0)) {
            continue;
        }
        float depth = 0;
        for (glm::ivec3 at = cell + step; at == glm::clamp(at, glm::ivec3(0), m_cells - 1) && depth < opaqueDepth;
             at += step) {
            depth += m_depths[indexOf(at)];
        }
        const float stride = glm::length(glm::vec3(step));
        const float passed = std::exp(-depth * stride);
        const float brightness = 1 + zenithBoost * static_cast<float>(step.y) / stride;
        sky += glm::vec4(glm::vec3(step) / stride, brightness) * passed;
        whole += brightness;
    }
    // `skyAt` takes 0 for a cell that is still to be gathered.
    constexpr float leastLight = 1e-6F;
    return sky / whole + glm::vec4(0, 0, 0, leastLight);
}

glm::vec4 CrownShading::skyAt(glm::vec3 point) {
    glm::vec4 sky(0);
    forCellsAround((point - m_low) / m_cell, m_cells, [&](glm::ivec3 cell, float weight) {
        glm::vec4& known = m_sky[indexOf(cell)];
        if (known.w == 0) {
            known = gatherSky(cell);
        }
        sky += weight * known;
    });
    return sky;
}

void CrownShading::shade(const LeafCloud& group) {
    constexpr float skyWeight = 5.0F;
    constexpr float darkDamping = 0.1F;
    constexpr float upWeight = 0.35F;
    constexpr float randomWeight = 0.55F;
    constexpr float leastOpenness = 0.16F;
    constexpr float opennessPerSky = 1.1F;
    for (LeafRecord& leaf : group.leaves) {
        const glm::vec4 sky = skyAt(middleOf(leaf, group.size));
        const glm::vec3 own = pointInBall(hashOf(leaf.size, leaf.sprite, leaf.tint));
        leaf.lightNormal = packDirection(unitOr(
            skyWeight * glm::vec3(sky) / (sky.w + darkDamping) + upWeight * worldUp + randomWeight * own, worldUp));
        leaf.openness = toByte(leastOpenness + opennessPerSky * sky.w);
    }
}

void CrownShading::shade(Mesh& wood) {
    constexpr float leastOpenness = 0.3F;
    constexpr float opennessPerSky = 0.6F;
    constexpr float mostOpenness = 0.85F;
    for (Vertex& vertex : wood.vertices) {
        const float openness = std::min(leastOpenness + opennessPerSky * skyAt(vertex.position).w, mostOpenness);
        vertex.color = toTexel(unitColor(vertex.color) * openness, static_cast<float>(vertex.color.a) / 255);
    }
}

} // namespace grandstand
