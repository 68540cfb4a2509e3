#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new species is an oak with one tree planted. Leaves and drawn branches scale with an imported trunk.
const ItemRules& speciesRules();

} // namespace grandstand
