#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// Sets each group's levels of detail: it keeps half and then a quarter of the leaves, enlarged at most twofold, until
/// they cover as much as all do. A group that cannot cover as much that way keeps more. The groups must have their
/// atlases.
void fitLeafLevels(Pack::Species& species);

} // namespace grandstand
