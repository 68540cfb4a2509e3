#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

/// A placed model leaves out its empty lists, and version 1 left out more.
const ItemStorage& modelStorage();

} // namespace grandstand
