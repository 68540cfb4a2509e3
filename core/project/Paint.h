#pragma once

#include "core/base/Id.h"

#include <vector>

namespace grandstand {

/// Neighbouring seats of one row, in one region.
struct PaintRun {
    int row = 0;
    int first = 0;
    int count = 1;
    Id region;

    bool operator==(const PaintRun&) const = default;
};

/// Regions by row and column of a block, so that they stay put when it moves or gains rows.
/// The runs are in order and do not overlap.
using Paint = std::vector<PaintRun>;

/// The painted region of a seat, or `unpainted`.
const Id& paintedRegion(const Paint& paint, int row, int column, const Id& unpainted);

/// Paints `run` over what was there. An empty region wipes its seats.
void paintOver(Paint& paint, const PaintRun& run);

} // namespace grandstand
