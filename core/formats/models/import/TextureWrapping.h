#pragma once

#include "core/formats/models/import/SourceScene.h"

#include <span>

namespace grandstand {

/// Without cuts, meshes keep their vertices, and a texture stretches over a triangle that crosses its clamped edge.
enum class TriangleCuts { Allowed, Never };

/// Every runtime repeats its textures. This changes `meshes` and their texture so that they then look as they would
/// with `wrap`.
Shared<Image> bakeWrapping(Shared<Image> texture, std::array<TextureWrap, 2> wrap, std::span<Mesh* const> meshes,
                           TriangleCuts cuts = TriangleCuts::Allowed);

} // namespace grandstand
