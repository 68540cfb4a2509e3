#pragma once

#include "core/seatfinding/model/SearchableModel.h"

#include <array>

namespace grandstand {

/// The sizes, in a file's own units, of things whose real size is known. Each is 0 where the model shows none.
struct ScaleClues {
    double chairWidth = 0;
    double stepDepth = 0;
    /// Of the open middle that stands go round.
    double fieldLength = 0;
    /// Whether the model is far flatter along the up axis than along the other.
    bool liesFlat = false;
};

struct ModelScaleClues {
    std::array<ScaleClues, 2> byUpAxis;

    const ScaleClues& with(UpAxis up) const { return byUpAxis[static_cast<std::size_t>(up)]; }
    /// `stated`, unless only the other axis shows steps, or the model lies flat along that.
    UpAxis likelyUpAxis(UpAxis stated) const;
};

/// Takes a moment, whatever the model's size and unit.
ModelScaleClues measureScaleClues(const SearchableModel& searchable);

} // namespace grandstand
