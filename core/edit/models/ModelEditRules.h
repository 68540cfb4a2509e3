#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A model takes its seats along when it moves, and remembers which of them the artist has deleted.
const ItemRules& modelRules();

} // namespace grandstand
