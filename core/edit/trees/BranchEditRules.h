#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A branch lives on its parent, is duplicated with its twigs, and leaves a cut where it was grown.
const ItemRules& branchRules();

} // namespace grandstand
