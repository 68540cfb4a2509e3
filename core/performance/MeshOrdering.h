#pragma once

#include "core/base/Mesh.h"

#include <span>

namespace grandstand {

/// Orders triangles so that a GPU's vertex cache serves most of their corners. Each keeps its own order of corners.
void orderTriangles(std::span<std::uint32_t> indices);

/// Puts the vertices in the order in which the triangles first use them, and drops any that are unused.
void orderVertices(Mesh& mesh);

} // namespace grandstand
