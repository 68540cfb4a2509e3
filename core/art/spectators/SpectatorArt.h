#pragma once

#include "core/art/spectators/FigureSide.h"
#include "core/base/Image.h"
#include "core/project/items/BuiltInPose.h"

namespace grandstand {

/// How many different built-in spectators there are.
int figureCount();

/// The frames in one cycle of `pose`, the same for every figure: 1 where the pose is still.
int figureFrameCount(BuiltInPose pose);

/// Draws a built-in spectator into one cell, `cellWidth` texels wide (a multiple of 3) and 7/3 as high.
/// Gives the same bytes every time, and may be called from several threads at once.
MaskedImage drawFigure(int figure, BuiltInPose pose, int frame, FigureSide side, int cellWidth);

} // namespace grandstand
