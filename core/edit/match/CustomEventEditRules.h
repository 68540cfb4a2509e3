#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A custom event needs a name that no other event has.
const ItemRules& customEventRules();

} // namespace grandstand
