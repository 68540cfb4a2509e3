#pragma once

#include "core/formats/models/import/SourceScene.h"

#include <span>

namespace grandstand {

/// Every runtime repeats its textures. This changes `meshes` and their texture so that they then look as they would
/// with `wrap`. It may cut triangles.
Shared<Image> bakeWrapping(Shared<Image> texture, std::array<TextureWrap, 2> wrap, std::span<Mesh* const> meshes);

} // namespace grandstand
