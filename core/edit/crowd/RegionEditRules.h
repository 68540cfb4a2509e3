#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new region takes the next colour, and regions go with what is copied.
const ItemRules& regionRules();

} // namespace grandstand
