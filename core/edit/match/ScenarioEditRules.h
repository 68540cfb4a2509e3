#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new scenario is played by the first two teams.
const ItemRules& scenarioRules();

} // namespace grandstand
