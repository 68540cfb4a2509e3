#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// Lost seats cannot be copied, and their paint loses a removed region as other seats' does.
const ItemRules& lostStandRules();
const ItemRules& lostBlockRules();

} // namespace grandstand
