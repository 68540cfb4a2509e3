#include "core/characters/surface/BuriedSurfaces.h"

#include "core/base/DisjointSets.h"

namespace grandstand {
namespace {

constexpr int depthMapSide = 384;

/// The points are in texels, and a greater z is nearer.
void addToDepthMap(Raster<float>& depths, glm::vec3 first, glm::vec3 second, glm::vec3 third) {
    const glm::ivec2 low(glm::ceil(glm::min(first, glm::min(second, third))));
    const glm::ivec2 high(glm::max(first, glm::max(second, third)));
    second -= first;
    third -= first;
    const float area = second.x * third.y - second.y * third.x;
    for (int y = low.y; y <= high.y && area != 0; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 point = (glm::vec2(x, y) - glm::vec2(first)) / area;
            const glm::vec2 weights(point.x * third.y - point.y * third.x, second.x * point.y - second.y * point.x);
            if (weights.x >= 0 && weights.y >= 0 && weights.x + weights.y <= 1) {
                depths.at(x, y) = std::max(depths.at(x, y), first.z + second.z * weights.x + third.z * weights.y);
            }
        }
    }
}

void markSeenFrom(DetailLevel& level, const RiggedModel& model, const Bounds& bounds, glm::vec3 toEye) {
    const glm::vec3 right = anyPerpendicular(toEye);
    const glm::mat3 axes(right, glm::cross(toEye, right), toEye);
    const float texelsPerMetre = (depthMapSide - 4) / (2 * bounds.radius());
    std::vector<glm::vec3> points;
    for (const LevelVertex& vertex : level.vertices) {
        points.push_back((vertex.position - bounds.center()) * axes * texelsPerMetre + depthMapSide / 2.0F);
    }
    Raster<float> depths(depthMapSide, depthMapSide);
    for (std::size_t first = 0; first < level.indices.size(); first += 3) {
        const auto corners = std::span(level.indices).subspan(first, 3);
        const auto material = static_cast<std::size_t>(model.parts[level.vertices[corners[0]].part].material);
        if (material >= model.materials.size() || !model.materials[material].isCutout) {
            addToDepthMap(depths, points[corners[0]], points[corners[1]], points[corners[2]]);
        }
    }
    for (std::size_t index = 0; index < points.size(); ++index) {
        const glm::ivec2 texel(points[index]);
        const float farthest = std::min({depths.at(texel.x, texel.y), depths.at(texel.x + 1, texel.y),
                                         depths.at(texel.x, texel.y + 1), depths.at(texel.x + 1, texel.y + 1)});
        level.vertices[index].isBuried = level.vertices[index].isBuried && farthest > points[index].z + 0.2F;
    }
}

} // namespace

void markBuriedVertices(DetailLevel& level, const RiggedModel& model) {
    Bounds bounds;
    for (const LevelVertex& vertex : level.vertices) {
        bounds.add(vertex.position);
    }
    if (!std::isnormal(bounds.radius())) {
        return;
    }
    for (LevelVertex& vertex : level.vertices) {
        vertex.isBuried = true;
    }
    for (const int x : {-1, 0, 1}) {
        for (const int y : {-1, 0, 1}) {
            for (const int z : {-1, 0, 1}) {
                // Towards the faces and the corners of a cube.
                if ((x + y + z) % 2 != 0) {
                    markSeenFrom(level, model, bounds, glm::normalize(glm::vec3(x, y, z)));
                }
            }
        }
    }
}

void dropBuriedPieces(DetailLevel& level) {
    const Welding welding(level);
    DisjointSets joined(level.vertices.size());
    for (std::size_t index = 0; index < level.indices.size(); ++index) {
        joined.join(welding.pointOf[level.indices[index]], welding.pointOf[level.indices[index - index % 3]]);
    }
    struct Tally {
        Bounds bounds;
        int vertices = 0;
        int seen = 0;
    };
    std::vector<Tally> tallies(level.vertices.size());
    const auto tallyOf = [&](std::size_t vertex) -> Tally& {
        return tallies[joined.leaderOf(welding.pointOf[vertex])];
    };
    for (std::size_t index = 0; index < level.vertices.size(); ++index) {
        Tally& tally = tallyOf(index);
        tally.bounds.add(level.vertices[index].position);
        ++tally.vertices;
        tally.seen += level.vertices[index].isBuried ? 0 : 1;
    }
    std::vector<std::uint32_t> kept;
    for (const std::uint32_t index : level.indices) {
        // Lips that do not quite meet show a few vertices of the teeth. The corners of a large, plain piece may all be
        // buried while its middle shows.
        const Tally& tally = tallyOf(index);
        if (tally.seen * 50 > tally.vertices || tally.bounds.radius() > 0.06F) {
            kept.push_back(index);
        }
    }
    if (!kept.empty()) {
        level.indices = std::move(kept);
        dropUnusedVertices(level);
    }
}

} // namespace grandstand
