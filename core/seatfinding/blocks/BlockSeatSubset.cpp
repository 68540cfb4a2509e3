#include "core/seatfinding/blocks/BlockSeatSubset.h"

#include "core/base/Math.h"
#include "core/project/items/PaintLayers.h"

#include <utility>

namespace grandstand {
namespace {

/// The seats of `run` from `first` to `last`.
SeatRun stretchOf(const SeatRun& run, int first, int last) {
    if (last - first + 1 == run.count) {
        return run;
    }
    const auto shareAt = [&](int index) { return static_cast<double>(index) / (run.count - 1); };
    const auto placeAt = [&](int index) { return rounded(glm::mix(run.from, run.to, shareAt(index)), 1000); };
    const auto yawAt = [&](int index) {
        return rounded(run.yaws.x + shareAt(index) * std::remainder(run.yaws.y - run.yaws.x, 360), 100);
    };
    return {.row = run.row,
            .count = last - first + 1,
            .from = placeAt(first),
            .to = placeAt(last),
            .yaws = {yawAt(first), yawAt(last)}};
}

} // namespace

Block partOf(const Block& block, const std::set<std::pair<int, int>>& rowsAndColumns) {
    Block part = block;
    part.listed.clear();
    int column = 0;
    for (int row = -1; const SeatRun& run : block.listed) {
        column = std::exchange(row, run.row) == run.row ? column : 0;
        for (int first = 0, end = 0; first < run.count; first = ++end) {
            while (end < run.count && rowsAndColumns.contains({row, column + end})) {
                ++end;
            }
            if (end > first) {
                part.listed.push_back(stretchOf(run, first, end - 1));
            }
        }
        column += run.count;
    }
    for (const Layer* layer : allLayers) {
        Paint& paint = part.*layer->paint = {};
        for (int row = -1; const auto& seat : rowsAndColumns) {
            column = std::exchange(row, seat.first) == seat.first ? column + 1 : 0;
            paintOver(paint, {row, column, 1, paintedValue(block.*layer->paint, row, seat.second, {})});
        }
    }
    return part;
}

} // namespace grandstand
