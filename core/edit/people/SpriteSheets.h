#pragma once

#include "core/base/Error.h"
#include "core/base/Image.h"
#include "core/project/items/People.h"

#include <optional>

namespace grandstand {

/// What one row of a sprite sheet is to the row above it.
enum class SheetRows { People, Poses, Frames, Views };
inline constexpr std::array<std::string_view, 4> sheetRowNames{"people", "poses", "frames", "views"};

/// How a sprite sheet is cut into equal cells. Those of a row play as frames.
struct SheetGrid {
    int columns = 1;
    int rows = 1;
    SheetRows rowsAre = SheetRows::Frames;
    /// Of the first row, for a file whose name gives none.
    PictureView view;
    /// Where the rows are views. Without it, they go evenly round the person.
    std::optional<double> yawPerRow;

    bool hasCells() const { return columns * rows > 1; }
    /// Fails where the rows are poses, and outnumber the project's.
    Result<> check(std::size_t poseCount) const;
    /// All but its `view`.
    void applyTo(Picture& picture) const;
};

/// The grid that `picture` has.
SheetGrid gridOfPicture(const Picture& picture);

/// For a sheet with a pose a row. An empty `pose` leaves the row out. The sheet's own pose follows its first row that
/// has one.
void setPoseOfRow(Picture& sheet, std::size_t row, const Id& pose);

/// The finest grid whose lines all run through clear pixels, and whose every row and column holds something.
/// It has one cell for a lone figure, and for a sheet whose figures touch.
SheetGrid detectGrid(const Image& image);

} // namespace grandstand
