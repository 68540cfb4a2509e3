#include "app/editor/tools/Handles.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/SelectedBlocks.h"

namespace grandstand {

QString readingOf(double value) {
    return QString::number(tidy(value));
}

glm::dvec2 draggedPlace(const HandleDrag& drag, glm::dvec3 at) {
    return placeOf(at) + drag.to.placeAt(at.y) - drag.from.placeAt(at.y);
}

double draggedSteps(const HandleDrag& drag, glm::vec3 at, glm::vec3 step) {
    constexpr double leastSquaredPixels = 0.04;
    const QLineF shown = drag.from.projection.lineOf(at, at + step);
    const QPointF way = shown.p2() - shown.p1();
    return QPointF::dotProduct(drag.to.pixel - drag.from.pixel, way) /
           std::max(leastSquaredPixels, QPointF::dotProduct(way, way));
}

Handle pointHandle(const Node& node, std::string_view key, glm::dvec3 at, glm::dvec3 root, FieldFrame space) {
    const auto drag = [id = node.item->id, parameter = node.schema->parameter(key), at, space](Project& project,
                                                                                               const HandleDrag& drag) {
        const glm::dvec2 from = space.toField(placeOf(at));
        const glm::dvec2 place = from + drag.snapping.grid(space.toField(draggedPlace(drag, at)) - from);
        const glm::dvec3 point = tidy(glm::dvec3(place.x, at.y, place.y));
        const Value value = parameter->kind == Parameter::Kind::Point ? Value(point) : Value(placeOf(point));
        return setParameter(project, id, *parameter, value).map([&] {
            return readingOf(place.x) + ", " + readingOf(place.y) + " m";
        });
    };
    return {.verb = "Move", .shape = Handle::Shape::Disc, .at = at, .root = root, .drag = drag};
}

Handle turnHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 pivot, double yaw) {
    const auto drag = [=](Project& project, const HandleDrag& drag) {
        const auto bearing = [&](glm::dvec2 place) {
            return glm::degrees(std::atan2(place.x - pivot.x, place.y - pivot.z));
        };
        const double wanted = drag.snapping.degrees(yaw + bearing(draggedPlace(drag, at)) - bearing(inPlan(at)));
        return moveItems(project, ids, {.turn = wanted - yaw, .pivot = inPlan(pivot)}).map([&] {
            return readingOf(std::remainder(wanted, 360)) + "°";
        });
    };
    return {.verb = "Turn", .shape = Handle::Shape::Turn, .at = at, .root = pivot, .drag = drag};
}

Handle liftHandle(const std::vector<Id>& ids, glm::vec3 at, glm::vec3 root, double height) {
    const auto drag = [=](Project& project, const HandleDrag& drag) {
        const double lift = drag.snapping.height(draggedSteps(drag, at, worldUp));
        return moveItems(project, ids, {.shift = {0, lift, 0}}).map([&] { return readingOf(height + lift) + " m up"; });
    };
    return {.verb = "Raise", .shape = Handle::Shape::Lift, .at = at, .root = root, .drag = drag};
}

Handle carryingHandle(const Document& document, glm::vec3 grip) {
    const auto drag = [ids = document.selected(), grip](Project& project, const HandleDrag& drag) {
        glm::dvec2 by = draggedPlace(drag, grip) - placeOf(grip);
        if (drag.to.modifiers.testFlag(Qt::ShiftModifier)) {
            (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
            by = drag.snapping.grid(by);
        } else {
            by = drag.snapping.shift(project, freeBlocksAmong(project, ids), by);
        }
        return moveItems(project, ids, {.shift = {by.x, 0, by.y}}).map([&] {
            return readingOf(by.x) + ", " + readingOf(by.y) + " m";
        });
    };
    return {.verb = "Move", .shape = Handle::Shape::Disc, .at = grip, .root = grip, .drag = drag};
}

} // namespace grandstand
