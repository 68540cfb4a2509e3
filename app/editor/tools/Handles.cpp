#include "app/editor/tools/Handles.h"

#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/Items.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/BlockReshaping.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/SeatLayout.h"

namespace grandstand {
namespace {

QString number(double value) {
    return QString::number(tidy(value));
}

/// Where the pull has taken a handle that was at `at`, on its own level.
glm::dvec2 pulled(const HandleDrag& drag, glm::dvec3 at) {
    return placeOf(at) + drag.to.placeAt(at.y) - drag.from.placeAt(at.y);
}

/// How many times `step` the pull covers, as it shows from `at`. This also works for a step that climbs.
double stepsOf(const HandleDrag& drag, glm::vec3 at, glm::vec3 step) {
    constexpr double leastSquaredPixels = 0.04;
    const QLineF shown = drag.from.projection.lineOf(at, at + step);
    const QPointF way = shown.p2() - shown.p1();
    return QPointF::dotProduct(drag.to.pixel - drag.from.pixel, way) /
           std::max(leastSquaredPixels, QPointF::dotProduct(way, way));
}

/// `space` is the frame in which the parameter is kept.
Handle pointHandle(const Node& node, std::string_view key, glm::dvec3 at, glm::dvec3 root, FieldFrame space = {}) {
    const auto drag = [id = node.item->id, parameter = node.schema->parameter(key), at, space](Project& project,
                                                                                               const HandleDrag& drag) {
        const glm::dvec2 from = space.toField(placeOf(at));
        const glm::dvec2 place = from + drag.snapping.grid(space.toField(pulled(drag, at)) - from);
        const glm::dvec3 point = tidy(glm::dvec3(place.x, at.y, place.y));
        const Value value = parameter->kind == Parameter::Kind::Point ? Value(point) : Value(placeOf(point));
        return setParameter(project, id, *parameter, value).map([&] {
            return number(place.x) + ", " + number(place.y) + " m";
        });
    };
    return {"Move", Handle::Shape::Disc, at, root, drag};
}

Handle turnHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 pivot, double yaw) {
    const auto drag = [=](Project& project, const HandleDrag& drag) {
        const auto bearing = [&](glm::dvec2 place) {
            return glm::degrees(std::atan2(place.x - pivot.x, place.y - pivot.z));
        };
        const double wanted = drag.snapping.degrees(yaw + bearing(pulled(drag, at)) - bearing(inPlan(at)));
        return moveItems(project, ids, {.turn = wanted - yaw, .pivot = inPlan(pivot)}).map([&] {
            return number(std::remainder(wanted, 360)) + "°";
        });
    };
    return {"Turn", Handle::Shape::Turn, at, pivot, drag};
}

/// On a stalk from the centre spot to the north side.
Handle headingHandle(const Field& field) {
    const glm::dvec3 spot = field.frame().toWorld(glm::dvec3(0, field.level, 0));
    const glm::dvec3 at = field.frame().toWorld(glm::dvec3(0, field.level, -field.width / 2));
    const auto drag = [id = field.id, center = field.center, at](Project& project, const HandleDrag& drag) {
        const glm::dvec2 south = center - pulled(drag, at);
        const double yaw = drag.snapping.degrees(glm::degrees(std::atan2(south.x, south.y)));
        return setParameter(project, id, *schemaOf<Field>().parameter("yaw"), yaw).map([&] {
            return number(yaw) + "°";
        });
    };
    return {"Turn", Handle::Shape::Turn, at, spot, drag};
}

Handle liftHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 root, double height) {
    const auto drag = [=](Project& project, const HandleDrag& drag) {
        const double lift = drag.snapping.height(stepsOf(drag, at, worldUp));
        return moveItems(project, ids, {.shift = {0, lift, 0}}).map([&] { return number(height + lift) + " m up"; });
    };
    return {"Raise", Handle::Shape::Lift, at, root, drag};
}

Handle rowsHandle(const std::vector<Id>& ids, const Block& block) {
    constexpr double mostRows = 200.0;
    const BlockShape shape(block);
    const glm::vec3 at = shape.point(0, shape.depth(), shape.treadHeight(block.rows - 1));
    const glm::vec3 step = shape.point(0, block.rowDepth, block.rise) - shape.point(0, 0);
    const auto drag = [=, rows = block.rows](Project& project, const HandleDrag& drag) {
        const Parameter& parameter = *schemaOf<Block>().parameter("rows");
        const double gained = std::round(stepsOf(drag, at, step));
        const auto grown = [&](double before) { return std::clamp(before + gained, 1.0, mostRows); };
        return changeParameter(project, ids, parameter,
                               [&](const Value& value) { return grown(std::get<double>(value)); })
            .map([&] { return number(grown(rows)) + " rows"; });
    };
    return {"Resize", Handle::Shape::Square, at, at, drag};
}

Handle sideHandle(const Block& block, double side) {
    constexpr double freeStep = 0.01;
    const BlockShape shape(block);
    const glm::vec3 at = shape.point(side, shape.depth() / 2, shape.treadHeight(block.rows - 1) / 2);
    const auto drag = [=, id = block.id](Project& project, const HandleDrag& drag) -> Result<QString> {
        auto& resized = edit<Block>(project, id);
        const double gained = (BlockShape(resized).locate(pulled(drag, at)).x - side) * 2 * side * resized.width;
        const double step = drag.snapping.isOn() ? resized.seatWidth : freeStep;
        setWidth(resized, std::max(resized.width + std::round(gained / step) * step, resized.aisle + resized.seatWidth),
                 side < 0);
        return number(resized.width) + " m, " + number(columnsIn(resized, 0)) + " seats a row";
    };
    return {"Resize", Handle::Shape::Square, at, at, drag};
}

Handle bendHandle(const Block& block) {
    constexpr float leastHalfChord = 0.1F;
    const BlockShape shape(block);
    const glm::vec3 at = block.position;
    const glm::vec3 middle = (shape.point(-0.5, 0) + shape.point(0.5, 0)) / 2.0F;
    const float halfChord = std::max(leastHalfChord, glm::distance(middle, shape.point(0.5, 0)));
    const auto drag = [=, id = block.id](Project& project, const HandleDrag& drag) -> Result<QString> {
        auto& bent = edit<Block>(project, id);
        const double bulge = glm::dot(inPlan(middle) - glm::vec2(pulled(drag, at)),
                                      inPlan(facing(static_cast<float>(glm::radians(bent.yaw)))));
        setCurve(bent, drag.snapping.degrees(glm::degrees(4 * std::atan(bulge / halfChord))));
        return number(bent.curve) + "°";
    };
    return {"Bend", Handle::Shape::Diamond, at, at, drag};
}

std::vector<Handle> blockHandles(const Document& document, std::span<const Block* const> blocks,
                                 const ViewProjection& projection) {
    constexpr int stalkPixels = 26;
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
    constexpr float previewStalkScale = 2.5F;
    // A level stalk is foreshortened in the preview.
    const glm::vec3 knob = front + ahead * stalk * (projection.isPlan() ? 1.0F : previewStalkScale);
    std::vector handles{turnHandle(document.selected(), knob, pivot, lead.yaw)};
    handles.back().root = front;
    if (!projection.isPlan()) {
        const glm::vec3 top = atHeight(inPlan(boundsOf(lead).center()), boundsOf(lead).high.y);
        handles.push_back(liftHandle(document.selected(), top + worldUp * stalk, top, lead.position.y));
    }
    constexpr int depthAllowance = 4;
    constexpr int leastPixelsAlone = 30;
    constexpr int leastPixelsInGroup = 12;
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

} // namespace

std::vector<Handle> handlesOf(const Document& document, const ViewProjection& projection) {
    const Node node = document.selectedPath().back();
    const Field& field = *document.project().field;
    if (const auto* camera = node.as<Camera>(); camera != nullptr && projection.isPlan()) {
        return {pointHandle(node, "eye", camera->eye, camera->target),
                pointHandle(node, "target", camera->target, camera->target)};
    }
    if (const auto* zone = node.as<GazeZone>()) {
        const glm::dvec3 point = field.frame().toWorld(glm::dvec3(zone->point.x, field.level, zone->point.y));
        return {pointHandle(node, "point", point, point, field.frame())};
    }
    // The preview's camera would move with the field, under the pointer.
    if (node.as<Field>() != nullptr && projection.isPlan()) {
        const glm::dvec3 spot(field.center.x, field.level, field.center.y);
        return {pointHandle(node, "center", spot, spot), headingHandle(field)};
    }
    if (const auto* model = node.as<PlacedModel>()) {
        return {pointHandle(node, "offset", model->offset, model->offset)};
    }
    const std::vector<const Block*> blocks = freeBlocksAmong(document.project(), document.selected());
    return blocks.empty() ? std::vector<Handle>() : blockHandles(document, blocks, projection);
}

Handle carryingHandle(const Document& document, glm::vec3 grip) {
    const auto drag = [ids = document.selected(), grip](Project& project, const HandleDrag& drag) {
        glm::dvec2 by = pulled(drag, grip) - placeOf(grip);
        if (drag.to.modifiers.testFlag(Qt::ShiftModifier)) {
            (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
            by = drag.snapping.grid(by);
        } else {
            by = drag.snapping.shift(project, freeBlocksAmong(project, ids), by);
        }
        return moveItems(project, ids, {.shift = {by.x, 0, by.y}}).map([&] {
            return number(by.x) + ", " + number(by.y) + " m";
        });
    };
    return {"Move", Handle::Shape::Disc, grip, grip, drag};
}

} // namespace grandstand
