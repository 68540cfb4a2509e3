#include "core/edit/stands/BlockReshaping.h"

#include "core/project/items/PaintLayers.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/FieldToWorld.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

/// In degrees.
constexpr double fullestCurve = 180;

Range blockWidths() {
    return schemaOf<Block>().parameter("width")->range;
}

/// Gives each run of each layer the first column that `firstOf` says. What falls off a row's left end is lost.
template <class FirstOf>
void shiftPaint(Block& block, FirstOf firstOf) {
    for (const Layer* layer : allLayers) {
        for (const PaintRun& run : std::exchange(block.*layer->paint, {})) {
            const int first = firstOf(run);
            if (const int lost = std::max(0, -first); lost < run.count) {
                paintOver(block.*layer->paint,
                          {.row = run.row, .first = first + lost, .count = run.count - lost, .value = run.value});
            }
        }
    }
}

} // namespace

void setWidth(Block& block, double width, bool movingLeft) {
    const Block before = block;
    const Range widths = blockWidths();
    width = std::clamp(width, widths.low,
                       block.curve > 0 ? std::min(widths.high, fullestCurve * block.width / block.curve) : widths.high);
    const double middle = (width / before.width - 1) / (movingLeft ? -2 : 2);
    block.position = tidy(glm::dvec3(BlockShape(before).point(middle, 0)));
    block.yaw = tidy(std::remainder(before.yaw - middle * before.curve, 360));
    block.curve = std::min(fullestCurve, tidy(before.curve * width / before.width));
    block.width = tidy(width);
    if (movingLeft) {
        shiftPaint(block, [&](const PaintRun& run) {
            return run.first + columnsIn(block, run.row) - columnsIn(before, run.row);
        });
    }
}

void setCurve(Block& block, double curve) {
    const BlockShape shape(block);
    const glm::vec3 left = shape.point(-0.5, 0);
    const glm::vec3 right = shape.point(0.5, 0);
    const double chord = glm::distance(left, right);
    block.curve = std::clamp(curve, 0.0, fullestCurve);
    const double half = glm::radians(block.curve) / 2;
    const auto bulge = static_cast<float>(chord / 2 * std::tan(half / 2));
    block.position =
        tidy(glm::dvec3((left + right) / 2.0F - facing(static_cast<float>(glm::radians(block.yaw))) * bulge));
    const Range widths = blockWidths();
    block.width = std::clamp(tidy(half > 0 ? chord * half / std::sin(half) : chord), widths.low, widths.high);
}

void mirror(Block& block, Mirror axis, const FieldFrame& field) {
    block = toField(block, field);
    double& reversed = axis == Mirror::X ? block.position.x : block.position.z;
    reversed = tidy(-reversed);
    block.yaw = tidy(std::remainder((axis == Mirror::X ? 0 : 180) - block.yaw, 360));
    block = toWorld(block, field);
    block.display.clear();
    std::ranges::reverse(block.listed);
    std::ranges::stable_sort(block.listed, {}, &SeatRun::row);
    const auto flipped = [](glm::dvec3 point) { return glm::dvec3(0.0 - point.x, point.y, point.z); };
    for (SeatRun& run : block.listed) {
        run = {.row = run.row,
               .count = run.count,
               .from = flipped(run.to),
               .to = flipped(run.from),
               .yaws = {0.0 - run.yaws.y, 0.0 - run.yaws.x}};
    }
    shiftPaint(block, [&](const PaintRun& run) { return columnsIn(block, run.row) - run.first - run.count; });
}

} // namespace grandstand
