#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// When its rule changes, a first volume fits the crown, and a first table takes the leaves as they were.
const ItemRules& leafGroupRules();

/// Turns a leaf group's leaves into a table.
Result<> freezeGroup(Project& project, const Id& group);

} // namespace grandstand
