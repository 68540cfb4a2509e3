#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A pose needs a name that can head a column of the texture address table, and the last one stays.
const ItemRules& poseRules();

} // namespace grandstand
