#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new species is an oak with one tree planted. Leaves and drawn branches scale with an imported trunk.
const ItemRules& speciesRules();

/// Adds one of `presetNames` or, for an empty name, a bare trunk to draw on.
Result<Id> addSpecies(Project& project, std::string_view preset);

} // namespace grandstand
