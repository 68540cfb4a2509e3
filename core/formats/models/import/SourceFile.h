#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

bool hasFinitePositions(const Mesh& mesh);

/// The scene of a glTF, GLB, VRM, FBX, OBJ or DAE file. Its coordinates are all numbers, and its names are valid UTF-8
/// on one line. Errors give the cause alone.
Result<SourceScene> readSourceScene(const std::string& path, SceneReading reading);

} // namespace grandstand
