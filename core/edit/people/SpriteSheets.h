#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"
#include "core/project/items/People.h"

namespace grandstand {

/// What one row of a sprite sheet is to the row above it.
enum class SheetRows { People, Poses, Frames };
inline constexpr std::array<std::string_view, 3> sheetRowNames{"people", "poses", "frames"};

/// How a sprite sheet is cut into equal cells. Those of a row play as frames.
struct SheetGrid {
    int columns = 1;
    int rows = 1;
    SheetRows rowsAre = SheetRows::Frames;

    bool hasCells() const { return columns * rows > 1; }
    /// Fails where the rows are poses, and outnumber them.
    Result<> check() const;
    void applyTo(Picture& picture) const;
};

/// The finest grid whose lines all run through clear pixels, and whose every row and column holds something.
/// It has one cell for a lone figure, and for a sheet whose figures touch.
SheetGrid detectGrid(const Image& image);

} // namespace grandstand
