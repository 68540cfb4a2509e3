#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/items/Stands.h"
#include "core/runtime/match/FieldFrame.h"

namespace grandstand {

/// Gives a built block another width by moving its left or its right side. Its paint stays where it was.
void setWidth(Block& block, double width, bool movingLeft);

/// Bends a built block through `curve` degrees between the same front corners.
void setCurve(Block& block, double curve);

/// Reflects a block through the field's centre line, with its paint. Its card display, which would read backwards,
/// goes.
void mirror(Block& block, Mirror axis, const FieldFrame& field = {});

} // namespace grandstand
