#include "core/performance/MeshOrdering.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace grandstand {

void orderTriangles(std::span<std::uint32_t> indices) {
    // The cost grows with the number of vertices, and these triangles may use a few of a large mesh's.
    std::vector<std::uint32_t> used(indices.begin(), indices.end());
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    for (std::uint32_t& index : indices) {
        index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
    }
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), used.size());
    for (std::uint32_t& index : indices) {
        index = used[index];
    }
}

void orderVertices(Mesh& mesh) {
    mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), mesh.indices.data(), mesh.indices.size(),
                                                     mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex)));
}

} // namespace grandstand
