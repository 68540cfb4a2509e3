#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

/// Of a branch that the recipe grew, only what the artist has set is stored.
const ItemStorage& branchStorage();

} // namespace grandstand
