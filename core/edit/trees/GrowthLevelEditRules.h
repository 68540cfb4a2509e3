#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A species's first level grows one upright trunk.
const ItemRules& growthLevelRules();

} // namespace grandstand
