#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A planted tree stays as far above the ground as it was, and takes its species along when it is copied.
const ItemRules& treeRules();

} // namespace grandstand
