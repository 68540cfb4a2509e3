#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A cut's id says which branch it is of, and a branch has only one.
const ItemRules& cutRules();

} // namespace grandstand
