#pragma once

#include "core/base/ModelObject.h"

#include <span>
#include <string>
#include <vector>

namespace grandstand {

// Telling which objects of a model are lamps, by their names and materials.

/// Those whose name or material contains one of `names`, in any letter case.
std::vector<const ModelObject*> objectsNamed(std::span<const ModelObject> objects, std::span<const std::string> names);

/// Of the materials of one object, only those most likely to be its lamps are taken, and so not its mast.
std::vector<const ModelObject*> objectsCalledLamps(std::span<const ModelObject> objects);

/// Without signs, screens and windows.
std::vector<const ModelObject*> objectsThatEmitLight(std::span<const ModelObject> objects);

} // namespace grandstand
