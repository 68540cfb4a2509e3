#include "app/editor/viewrules/BlockHandles.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BlockReshaping.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

Handle rowsHandle(const std::vector<Id>& ids, const Block& block) {
    const BlockShape shape(block);
    const glm::vec3 at = shape.point(0, shape.depth(), shape.treadHeight(block.rows - 1));
    const glm::vec3 step = shape.point(0, block.rowDepth, block.rise) - shape.point(0, 0);
    const auto drag = [=, rows = block.rows](Project& project, const HandleDrag& drag) {
        const Parameter& parameter = *schemaOf<Block>().parameter("rows");
        const double gained = std::round(draggedSteps(drag, at, step));
        const auto grown = [&](double before) { return clampedFor<Block>("rows", before + gained); };
        return changeParameter(project, ids, parameter,
                               [&](const Value& value) { return grown(std::get<double>(value)); })
            .map([&] { return readingOf(grown(rows)) + " rows"; });
    };
    return {.verb = "Resize", .shape = Handle::Shape::Square, .at = at, .root = at, .drag = drag};
}

Handle sideHandle(const Block& block, double side) {
    const BlockShape shape(block);
    const glm::vec3 at = shape.point(side, shape.depth() / 2, shape.treadHeight(block.rows - 1) / 2);
    const auto drag = [=, id = block.id](Project& project, const HandleDrag& drag) -> Result<QString> {
        auto& resized = edit<Block>(project, id);
        const double gained = (BlockShape(resized).locate(draggedPlace(drag, at)).x - side) * 2 * side * resized.width;
        constexpr double centimetre = 0.01;
        const double step = drag.snapping.isOn() ? resized.seatWidth : centimetre;
        setWidth(resized, std::max(resized.width + std::round(gained / step) * step, resized.aisle + resized.seatWidth),
                 side < 0);
        return readingOf(resized.width) + " m, " + readingOf(columnsIn(resized, 0)) + " seats a row";
    };
    return {.verb = "Resize", .shape = Handle::Shape::Square, .at = at, .root = at, .drag = drag};
}

Handle bendHandle(const Block& block) {
    const BlockShape shape(block);
    const glm::vec3 at = block.position;
    const glm::vec3 middle = (shape.point(-0.5, 0) + shape.point(0.5, 0)) / 2.0F;
    constexpr float leastHalfChord = 0.1F;
    const float halfChord = std::max(leastHalfChord, glm::distance(middle, shape.point(0.5, 0)));
    const auto drag = [=, id = block.id](Project& project, const HandleDrag& drag) -> Result<QString> {
        auto& bent = edit<Block>(project, id);
        const double bulge = glm::dot(inPlan(middle) - glm::vec2(draggedPlace(drag, at)),
                                      inPlan(facing(static_cast<float>(glm::radians(bent.yaw)))));
        setCurve(bent, drag.snapping.degrees(glm::degrees(4 * std::atan(bulge / halfChord))));
        return readingOf(bent.curve) + "°";
    };
    return {.verb = "Bend", .shape = Handle::Shape::Diamond, .at = at, .root = at, .drag = drag};
}

} // namespace

std::vector<Handle> blockHandles(const Document& document, std::span<const Block* const> blocks,
                                 const ViewProjection& projection) {
    constexpr double stalkPixels = 26;
    Bounds bounds;
    std::vector<Id> built;
    for (const Block* block : blocks) {
        bounds.add(boundsOf(*block));
        if (block->listed.empty()) {
            built.push_back(block->id);
        }
    }
    const auto inspected = std::ranges::find(blocks, document.selection(), &Block::id);
    const Block& lead = inspected != blocks.end() ? **inspected : *blocks[blocks.size() / 2];
    const glm::vec3 front = lead.position;
    const auto stalk = static_cast<float>(stalkPixels * projection.metresPerPixel(front));
    const glm::vec3 ahead = facing(static_cast<float>(glm::radians(lead.yaw)));
    const glm::vec3 pivot = blocks.size() == 1 ? front : atHeight(inPlan(bounds.center()), front.y);
    // A level stalk is foreshortened in the preview.
    constexpr float stretchInPreview = 2.5F;
    const glm::vec3 knob = front + ahead * stalk * (projection.isPlan() ? 1.0F : stretchInPreview);
    std::vector handles{turnHandle(document.selected(), knob, pivot, lead.yaw)};
    handles.back().root = front;
    if (!projection.isPlan()) {
        const glm::vec3 top = atHeight(inPlan(boundsOf(lead).center()), boundsOf(lead).high.y);
        handles.push_back(liftHandle(document.selected(), top + worldUp * stalk, top, lead.position.y));
    }
    constexpr double depthAllowance = 4;
    constexpr double leastPixelsAlone = 30;
    constexpr double leastPixelsInGroup = 12;
    const double pixels =
        std::min(lead.width, BlockShape(lead).depth() + depthAllowance) / projection.metresPerPixel(front);
    if (lead.listed.empty() && pixels > (blocks.size() == 1 ? leastPixelsAlone : leastPixelsInGroup)) {
        handles.push_back(rowsHandle(built, lead));
        if (blocks.size() == 1) {
            handles.insert(handles.end(), {sideHandle(lead, -0.5), sideHandle(lead, 0.5), bendHandle(lead)});
        }
    }
    return handles;
}

} // namespace grandstand
