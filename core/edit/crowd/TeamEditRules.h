#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A new team wears a kit unlike the others.
const ItemRules& teamRules();

} // namespace grandstand
