#pragma once

#include "core/project/items/Stands.h"

#include <array>

namespace grandstand {

/// One of the kinds of paint that a block holds.
struct Layer {
    enum class Kind { Region, Share, Color, Mark };

    /// In project files.
    std::string_view key;
    std::string_view label;
    Kind kind = Kind::Region;
    Paint Block::* paint = nullptr;

    /// Whether `value` is well formed for this layer, and what it should be if not.
    bool allows(const std::string& value) const;
    std::string_view valueHelp() const;
};

/// The one value of a mark.
inline const std::string marked = "yes";

inline constexpr Layer regionLayer{"paint", "Region", Layer::Kind::Region, &Block::paint};
inline constexpr Layer occupancyLayer{"occupancy", "Occupancy", Layer::Kind::Share, &Block::occupancy};
inline constexpr Layer shadeLayer{"shade", "Shade", Layer::Kind::Share, &Block::shade};
inline constexpr Layer displayLayer{"display", "Card display", Layer::Kind::Color, &Block::display};
inline constexpr Layer removedLayer{"removed", "Removed seats", Layer::Kind::Mark, &Block::removed};
inline constexpr std::array allLayers{&regionLayer, &occupancyLayer, &shadeLayer, &displayLayer, &removedLayer};

/// A share is painted as a whole percentage. Nothing for any other text.
std::optional<double> shareOf(const std::string& value);

/// A seat's value in `layer`, or nothing. In the region layer, the block's own region counts.
const std::string& valueAt(const Block& block, const Layer& layer, int row, int column);

/// Whether two blocks agree in all that their parameters leave out.
bool sameSeatData(const Block& first, const Block& second);

} // namespace grandstand
