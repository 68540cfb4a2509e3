#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new address fills the first empty cell of the texture address table, and a cell holds only one. It loses the
/// weight of a pose that is removed.
const ItemRules& addressRules();

} // namespace grandstand
