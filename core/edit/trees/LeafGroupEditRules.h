#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// When its rule changes, a first volume fits the crown, and a first table takes the leaves as they were.
const ItemRules& leafGroupRules();

} // namespace grandstand
