#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A block is added or duplicated beside another, has a number of its own, and counts towards the limit of seats.
const ItemRules& blockRules();

} // namespace grandstand
