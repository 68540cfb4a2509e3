#pragma once

#include "core/base/Mesh.h"

#include <span>

namespace grandstand {

/// The same triangles in the same order, with equal vertices joined and unused ones dropped.
Mesh welded(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices);

/// Likewise, with each triangle's own normal at its corners.
Mesh weldedFlat(std::span<const Vertex> vertices, std::vector<std::uint32_t> indices);

} // namespace grandstand
