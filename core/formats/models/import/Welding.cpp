#include "core/formats/models/import/Welding.h"

#include <meshoptimizer.h>

#include <numeric>

namespace grandstand {
namespace {

std::vector<Vertex> flatCornersOf(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices) {
    constexpr int normalSteps = 1024;
    std::vector<Vertex> corners;
    corners.reserve(indices.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const auto at = [&](std::size_t corner) { return glm::dvec3(vertices[indices[first + corner]].position); };
        const glm::dvec3 front = glm::cross(at(1) - at(0), at(2) - at(0));
        const double length = glm::length(front);
        // Rounded, so that the triangles of one flat face share their corners.
        const glm::vec3 normal = length > 0 ? glm::vec3(rounded(front / length, normalSteps)) : worldUp;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners.emplace_back(vertices[indices[first + corner]]).normal = normal;
        }
    }
    return corners;
}

} // namespace

Mesh welded(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices) {
    static_assert(sizeof(Vertex) == 36, "Vertices are compared by their bytes, so they must have no padding");
    if (indices.empty()) {
        return {};
    }
    std::vector<std::uint32_t> remap(vertices.size());
    Mesh mesh{std::vector<Vertex>(meshopt_generateVertexRemap(remap.data(), indices.data(), indices.size(),
                                                              vertices.data(), vertices.size(), sizeof(Vertex))),
              std::move(indices)};
    for (std::uint32_t& index : mesh.indices) {
        mesh.vertices[remap[index]] = vertices[index];
        index = remap[index];
    }
    return mesh;
}

Mesh weldedFlat(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices) {
    const std::vector<Vertex> corners = flatCornersOf(vertices, indices);
    std::iota(indices.begin(), indices.end(), 0U);
    return welded(corners, std::move(indices));
}

SourceMesh unwelded(std::span<const Vertex> vertices, std::span<const SourceWeights> weights,
                    std::span<const std::uint32_t> indices, bool hasNormals) {
    SourceMesh made{{hasNormals ? std::vector<Vertex>() : flatCornersOf(vertices, indices)}};
    for (const std::uint32_t index : indices) {
        made.mesh.indices.push_back(static_cast<std::uint32_t>(made.mesh.indices.size()));
        if (hasNormals) {
            made.mesh.vertices.push_back(vertices[index]);
        }
        if (!weights.empty()) {
            made.weights.push_back(weights[index]);
        }
    }
    return made;
}

void weldCorners(std::span<const RiggedVertex> corners, RiggedPart& part) {
    const RiggedVertex& first = corners.front();
    // Member by member, since a vertex has padding.
    const std::array<meshopt_Stream, 3> streams{{{&first.position, sizeof(Vertex), sizeof first},
                                                 {&first.joints, sizeof first.joints, sizeof first},
                                                 {&first.weights, sizeof first.weights, sizeof first}}};
    part.indices.resize(corners.size());
    part.vertices.resize(meshopt_generateVertexRemapMulti(part.indices.data(), nullptr, corners.size(), corners.size(),
                                                          streams.data(), streams.size()));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        part.vertices[part.indices[corner]] = corners[corner];
    }
}

} // namespace grandstand
