#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

/// The scene of an FBX, OBJ or DAE file. Errors give the cause alone.
Result<SourceScene> readAssimpScene(const std::string& path, SceneReading reading);

} // namespace grandstand
