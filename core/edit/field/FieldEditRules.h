#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A change of sport resizes the field, and the cameras follow it wherever it goes.
const ItemRules& fieldRules();

} // namespace grandstand
