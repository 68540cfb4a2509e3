#pragma once

#include "core/formats/models/import/SourceScene.h"

#include <span>

namespace grandstand {

/// The same triangles in the same order, with equal vertices joined and unused ones dropped.
Mesh welded(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices);

/// Likewise, with each triangle's own normal at its corners.
Mesh weldedFlat(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices);

/// With a vertex for each corner. `weights` may be empty. Without normals, a corner takes its triangle's.
SourceMesh unwelded(std::span<const Vertex> vertices, std::span<const SourceWeights> weights,
                    std::span<const std::uint32_t> indices, bool hasNormals);

/// Takes a vertex for each corner of the triangles, and joins those that are equal.
void weldCorners(std::span<const RiggedVertex> corners, RiggedPart& part);

} // namespace grandstand
