#pragma once

#include "core/project/items/Stands.h"
#include "core/runtime/match/FieldFrame.h"

#include <span>
#include <string>

namespace grandstand {

/// Such as "North upper". `side` counts clockwise from the north, and `tier` from the lowest of `tiers`.
std::string standName(int side, int tier, int tiers);

/// Gives stands that are named for the world's compass, such as "North upper", the names of the field's.
void nameByField(std::span<Stand> stands, const FieldFrame& field);

} // namespace grandstand
