#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new mode gets an address, and a duplicate gets copies of the original's.
const ItemRules& modeRules();

} // namespace grandstand
