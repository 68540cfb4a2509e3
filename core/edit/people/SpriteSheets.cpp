#include "core/edit/people/SpriteSheets.h"

#include "core/base/Text.h"

#include <algorithm>
#include <utility>

namespace grandstand {
namespace {

/// The most equal parts, up to `most`, into which clear lines divide a side. `painted` has a flag for each line of
/// pixels.
int partsBetweenGutters(const std::vector<bool>& painted, int most) {
    // Anything smaller is a piece of a figure, or a pattern.
    constexpr int smallestCell = 8;
    const auto length = static_cast<int>(painted.size());
    for (int count = std::min(most, length / smallestCell); count > 1; --count) {
        bool fits = true;
        for (int part = 0; part < count && fits; ++part) {
            const auto first = painted.begin() + length * part / count;
            const auto last = painted.begin() + length * (part + 1) / count;
            fits = (part == 0 || !first[-1] || !first[0]) && std::find(first, last, true) != last;
        }
        if (fits) {
            return count;
        }
    }
    return 1;
}

} // namespace

Result<> SheetGrid::check(std::size_t poseCount) const {
    if (rowsAre == SheetRows::Poses && std::cmp_greater(rows, poseCount)) {
        return fail("the project has only " + counted(poseCount, "pose") + " for its " + std::to_string(rows) +
                    " rows");
    }
    return {};
}

void SheetGrid::applyTo(Picture& picture) const {
    picture.columns = columns;
    picture.rows = rows;
    picture.rowsArePeople = rowsAre == SheetRows::People;
    picture.rowsArePoses = rowsAre == SheetRows::Poses;
    picture.rowsAreViews = rowsAre == SheetRows::Views;
    if (picture.rowsAreViews) {
        picture.yawPerRow = yawPerRow.value_or(360.0 / std::max(rows, 2));
    }
}

SheetGrid gridOfPicture(const Picture& picture) {
    return {.columns = picture.columns,
            .rows = picture.rows,
            .rowsAre = picture.rowsArePeople  ? SheetRows::People
                       : picture.rowsArePoses ? SheetRows::Poses
                       : picture.rowsAreViews ? SheetRows::Views
                                              : SheetRows::Frames,
            .view = picture.viewOfRow(0),
            .yawPerRow = picture.hasViewARow() ? std::optional(picture.yawPerRow) : std::nullopt};
}

void setPoseOfRow(Picture& sheet, std::size_t row, const Id& pose) {
    sheet.rowPoses.resize(std::max(sheet.rowPoses.size(), row + 1));
    sheet.rowPoses[row] = pose;
    if (const auto first = std::ranges::find_if_not(sheet.rowPoses, &Id::empty); first != sheet.rowPoses.end()) {
        sheet.pose = *first;
    }
}

SheetGrid detectGrid(const Image& image) {
    std::vector<bool> columns(image.width);
    std::vector<bool> rows(image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a >= alphaCutoff) {
                columns[x] = true;
                rows[y] = true;
            }
        }
    }
    const auto most = [](std::string_view key) {
        return static_cast<int>(schemaOf<Picture>().parameter(key)->range.high);
    };
    return {partsBetweenGutters(columns, most("columns")), partsBetweenGutters(rows, most("rows"))};
}

} // namespace grandstand
