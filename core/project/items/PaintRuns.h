#pragma once

#include "core/base/Id.h"

#include <vector>

namespace grandstand {

/// Neighbouring seats of one row that are painted alike.
struct PaintRun {
    int row = 0;
    int first = 0;
    int count = 1;
    /// What it means depends on the layer.
    std::string value;

    bool operator==(const PaintRun&) const = default;
};

/// Values by row and column of a block, so that they stay put when it moves or gains rows.
/// The runs are in order and do not overlap.
using Paint = std::vector<PaintRun>;

/// What a seat is painted with, or `unpainted`.
const std::string& paintedValue(const Paint& paint, int row, int column, const std::string& unpainted);

/// Paints `run` over what was there. An empty value wipes its seats.
void paintOver(Paint& paint, const PaintRun& run);

} // namespace grandstand
