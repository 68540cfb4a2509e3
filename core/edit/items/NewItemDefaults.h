#pragma once

#include "core/project/ItemPath.h"

namespace grandstand {

/// Makes a new item of some types more than its defaults, so that it shows at once and differs from those before it.
/// `node` describes `item`, which is not in `project` yet.
void applyNewItemDefaults(Project& project, const Node& node, Item& item);

} // namespace grandstand
