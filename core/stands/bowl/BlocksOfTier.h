#pragma once

#include "core/project/items/Stands.h"
#include "core/stands/bowl/BowlDialogSettings.h"

namespace grandstand {

/// One tier of a ground: a rounded rectangle round the centre spot, in field space.
struct TierPlan {
    /// From the centre to the front edge of the ends (x) and of the sides (y).
    glm::dvec2 reach{60, 41};
    double cornerRadius = 14;
    /// 0 leaves the corners open.
    int blocksPerCorner = 3;
    /// The rows, the height and the structure that every block takes. Its width is the most that one outside the
    /// corners gets.
    Block pattern;
    /// The angle that each side and end wraps round, in degrees. It bows them out past `reach`, into an oval.
    double bow = 0;
};

enum class Quarter { North, East, South, West };
inline constexpr std::array<std::string_view, 4> quarterNames{"North", "East", "South", "West"};

/// The width, rows, structure and entrances of the blocks of a bowl's `tier`, whose first tread is at `height`.
Block blockPatternOf(const BowlSettings& settings, int tier, double height);

/// How many blocks of at most `widest` fill `length`.
int blocksAlong(double length, double widest);

/// The blocks, without ids, of one side or end and of the corner after it, clockwise. North lies towards -Z.
std::vector<Block> layOutQuarter(const TierPlan& tier, Quarter quarter);

} // namespace grandstand
