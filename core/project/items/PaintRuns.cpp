#include "core/project/items/PaintRuns.h"

#include <algorithm>

namespace grandstand {
namespace {

/// The first run that ends after the seat.
template <class Runs>
auto firstEndingAfter(Runs& paint, int row, int column) {
    return std::partition_point(paint.begin(), paint.end(), [&](const PaintRun& run) {
        return std::pair(run.row, run.first + run.count) <= std::pair(row, column);
    });
}

} // namespace

const std::string& paintedValue(const Paint& paint, int row, int column, const std::string& unpainted) {
    const auto run = firstEndingAfter(paint, row, column);
    return run != paint.end() && run->row == row && run->first <= column ? run->value : unpainted;
}

void paintOver(Paint& paint, const PaintRun& run) {
    const int end = run.first + run.count;
    const auto from = firstEndingAfter(paint, run.row, run.first - 1);
    const auto to =
        std::find_if(from, paint.end(), [&](const PaintRun& old) { return old.row != run.row || old.first > end; });

    Paint mended;
    const auto append = [&](int first, int last, const std::string& value) {
        if (last <= first || value.empty()) {
            return;
        }
        if (!mended.empty() && mended.back().value == value && mended.back().first + mended.back().count == first) {
            mended.back().count += last - first;
        } else {
            mended.push_back({run.row, first, last - first, value});
        }
    };
    if (from != to) {
        append(from->first, run.first, from->value);
    }
    append(run.first, end, run.value);
    if (from != to) {
        append(end, (to - 1)->first + (to - 1)->count, (to - 1)->value);
    }
    paint.insert(paint.erase(from, to), mended.begin(), mended.end());
}

} // namespace grandstand
