#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

/// A sheet of poses also stores the pose of each row.
const ItemStorage& pictureStorage();

} // namespace grandstand
