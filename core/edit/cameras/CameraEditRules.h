#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new camera looks at the field, wherever that is.
const ItemRules& cameraRules();

} // namespace grandstand
