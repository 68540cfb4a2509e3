#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

/// The default scene of a glTF or GLB file. Errors give the cause alone.
Result<SourceScene> readGltfScene(const std::string& path, SceneReading reading);

} // namespace grandstand
