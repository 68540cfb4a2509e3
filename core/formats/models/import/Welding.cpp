#include "core/formats/models/import/Welding.h"

#include <meshoptimizer.h>

#include <numeric>

namespace grandstand {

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
    std::iota(indices.begin(), indices.end(), 0U);
    return welded(corners, std::move(indices));
}

} // namespace grandstand
