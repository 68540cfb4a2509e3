#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/schema/Item.h"

namespace grandstand {

/// "oak" for "oak 2".
std::string withoutNumber(const std::string& name);

/// `wanted`, or that with the lowest number after it that no item of `list` has.
std::string unusedName(const ItemList& list, const std::string& wanted);

/// `name` with "East" for "West" or "North" for "South", and the other way round.
std::string mirroredName(std::string name, Mirror axis);

} // namespace grandstand
