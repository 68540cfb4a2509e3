#include "app/editor/plan/SelectTool.h"

#include "app/editor/plan/PlanShapes.h"
#include "app/editor/widgets/Text.h"

namespace grandstand {
namespace {

Value shifted(Value value, glm::dvec2 by) {
    const auto moved = [&](glm::dvec2 place) { return glm::round((place + by) * 1000.0) / 1000.0; };
    if (const auto* point = std::get_if<glm::dvec3>(&value)) {
        const glm::dvec2 place = moved(placeOf(*point));
        return glm::dvec3(place.x, point->y, place.y);
    }
    return moved(std::get<glm::dvec2>(value));
}

} // namespace

PlanTool::About SelectTool::about() const {
    return {"Select and move", "select", Qt::Key_V,
            "Drag to move; Shift keeps to one axis; Escape cancels. Double-click a block for its whole stand.",
            Qt::ArrowCursor};
}

void SelectTool::carry(const Item& item, const Schema& schema, std::string_view key) {
    if (const Parameter* parameter = schema.parameter(key)) {
        m_carried.push_back({item.id, parameter, parameter->get(item)});
    }
}

void SelectTool::carryWhole(const Node& node) {
    for (const std::string_view key : {"position", "center", "point"}) {
        carry(*node.item, *node.schema, key);
    }
    if (const auto* stand = node.as<Stand>()) {
        for (const Block& block : stand->blocks) {
            carry(block, schemaOf<Block>(), "position");
        }
    }
}

void SelectTool::press(const Pointer& pointer) {
    m_carried.clear();
    m_pressed = pointer.place;
    const Path before = m_document.selectedPath();
    for (const PlanHandle& handle : handlesOf(before.back())) {
        if (m_carried.empty() && glm::distance(handle.place, pointer.place) < pointer.reach) {
            carry(*before.back().item, *before.back().schema, handle.parameter->key);
        }
    }
    if (m_carried.empty()) {
        const Id hit = itemAt(before, pointer.place);
        if (const auto* stand = before.back().as<Stand>(); stand == nullptr || stand->blocks.find(hit) == nullptr) {
            m_document.select(hit);
        }
        carryWhole(m_document.selectedPath().back());
    }
    if (!m_carried.empty()) {
        m_document.beginGesture("Move " + qt(titleOf(m_document.selectedPath())));
    }
}

void SelectTool::drag(const Pointer& pointer) {
    glm::dvec2 by = snapped(pointer.place - m_pressed);
    if (!m_document.history().hasDraft() && glm::length(by) < pointer.reach / 2) {
        return;
    }
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
    }
    m_document.draft([&](Project& project) -> Result<> {
        for (const Carried& point : m_carried) {
            const Value value = shifted(point.start, by);
            if (const auto valid = point.parameter->validate(value); !valid) {
                return valid;
            }
            point.parameter->set(editItem(project, point.id), value);
        }
        return {};
    });
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const Path path = pathTo(m_document.project(), itemAt(m_document.selectedPath(), pointer.place));
    if (!path.empty() && path.back().as<Block>() != nullptr) {
        m_document.select(m_document.selection() == path[1].item->id ? path.back().item->id : path[1].item->id);
    }
}

} // namespace grandstand
