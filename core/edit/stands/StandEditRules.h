#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A stand comes with a block, takes its blocks along, and keeps its place by the field when it is pasted.
const ItemRules& standRules();

} // namespace grandstand
