#pragma once

#include "core/base/Error.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/project/schema/Item.h"

namespace grandstand {

/// "oak" for "oak 2".
std::string withoutNumber(const std::string& name);

/// `wanted`, or that with the lowest number after it that no item of `list` has.
std::string unusedName(const ItemList& list, const std::string& wanted);

/// Checks the names that `after` has and `before` lacks: `checkName` must allow each, and no other item of `after` may
/// have it in another letter case, in any script.
Result<> checkNewNames(const ItemList& before, const ItemList& after, Result<> (*checkName)(const std::string&));

/// `name` with "East" for "West" or "North" for "South", and the other way round.
std::string mirroredName(std::string name, Mirror axis);

} // namespace grandstand
