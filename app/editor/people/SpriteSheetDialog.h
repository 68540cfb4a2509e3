#pragma once

#include "core/edit/people/SpriteSheets.h"

#include <QString>

#include <optional>

namespace grandstand {

/// Asks how to cut `image`, and what its rows are. Nothing if cancelled, and a grid of one cell if it is no sheet.
std::optional<SheetGrid> askForSheetGrid(const QString& fileName, const Image& image);

} // namespace grandstand
