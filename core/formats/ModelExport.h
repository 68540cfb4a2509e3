#pragma once

#include "core/base/Error.h"
#include "core/base/Mesh.h"

namespace grandstand {

enum class ModelFormat { Glb, Fbx, Obj };
/// Also the files' extensions.
inline constexpr std::array<std::string_view, 3> modelFormatNames{"glb", "fbx", "obj"};

/// A GLB holds its textures. The others have them beside it, as PNG files named after it. Errors name the file.
Result<> exportModel(const std::string& name, const Shared<Model>& model, ModelFormat format, const std::string& path);

} // namespace grandstand
