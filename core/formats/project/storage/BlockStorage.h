#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

/// A block also stores its listed seats and its layers of paint.
const ItemStorage& blockStorage();

} // namespace grandstand
