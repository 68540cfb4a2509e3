#pragma once

#include <string>

namespace grandstand {

/// What to call the model in `file`: its file's name or, where that is as generic as "scene.gltf", its folder's.
std::string proposedModelName(const std::string& file);

} // namespace grandstand
