#pragma once

#include "core/edit/people/SpriteSheets.h"
#include "core/project/items/Pose.h"

#include <optional>

namespace grandstand {

/// Asks how to cut the `image` at `path`, what its rows are, and where it is seen from.
/// Nothing if cancelled, and a grid of one cell if it is no sheet.
std::optional<SheetGrid> askForSheetGrid(const std::string& path, const Image& image, const List<Pose>& poses);

} // namespace grandstand
