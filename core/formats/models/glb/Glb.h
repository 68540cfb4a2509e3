#pragma once

#include "core/base/Error.h"
#include "core/base/Mesh.h"

namespace grandstand {

/// Binary glTF with no extensions: a node a piece, in order, with the textures inside.
std::string encodeGlb(const Scene& scene);

/// Reads back exactly what `encodeGlb` wrote. Other people's files go through `importModel`.
Result<Scene> decodeGlb(std::string_view bytes);

} // namespace grandstand
