#include "app/editor/plan/PlacingTools.h"

#include "app/editor/plan/ModelMap.h"
#include "app/editor/plan/PlanDrawing.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Hash.h"
#include "core/edit/Items.h"

#include <QPainter>

namespace grandstand {

Result<Id> PlacingTool::addAt(Project& project, const Id& beside, const Pointer& pointer) const {
    const glm::dvec2 place = snapped(pointer.place);
    return add(project, pathTo(m_document.history().committed(), beside), place, m_models.floorAt(place));
}

void PlacingTool::press(const Pointer& pointer) {
    m_beside = m_document.selection();
    m_document.beginGesture(about().name);
    drag(pointer);
}

void PlacingTool::drag(const Pointer& pointer) {
    Result<Id> added;
    m_document.draft([&](Project& project) {
        project = m_document.history().committed();
        added = addAt(project, m_beside, pointer);
        return added.map([](const Id&) {});
    });
    if (added) {
        m_document.select(*added);
    } else {
        emit m_document.refused(qt(added.error().message));
    }
}

void PlacingTool::drawHover(QPainter& painter, const Pointer& pointer) const {
    Project trial = m_document.project();
    if (const auto added = m_document.inGesture() ? fail("") : addAt(trial, m_document.selection(), pointer)) {
        painter.setOpacity(0.6);
        drawSelection(painter, pathTo(trial, *added));
    }
}

PlanTool::About BlockTool::about() const {
    return {"Add block", "block", Qt::Key_B,
            "Click where the block's front row goes. It joins the selected stand, or starts a new one."};
}

Result<Id> BlockTool::add(Project& project, const Path& beside, glm::dvec2 place, std::optional<double> floor) const {
    const bool joins = beside.size() > 1 && beside[1].as<Stand>() != nullptr;
    return addBlockAt(project, joins ? beside[1].item->id : Id(), place).map([&](const Id& id) {
        if (floor) {
            auto& block = edit<Block>(project, id);
            block.position.y = std::round(*floor * 100) / 100;
            block.structure = joins ? block.structure : Structure::Seats;
        }
        return id;
    });
}

PlanTool::About TreeTool::about() const {
    return {"Plant tree", "tree", Qt::Key_T, "Click to plant a tree of the selected species."};
}

Result<Id> TreeTool::add(Project& project, const Path& beside, glm::dvec2 place, std::optional<double> floor) const {
    if (project.species.empty()) {
        if (const auto species = addItem(project, project.id, "species"); !species) {
            return species;
        }
    }
    return addItem(project, project.id, "trees").map([&](const Id& id) {
        auto& tree = edit<Tree>(project, id);
        if (const Node& top = beside[std::min<std::size_t>(1, beside.size() - 1)]; top.as<Species>() != nullptr) {
            tree.species = top.item->id;
        } else if (const auto* neighbour = top.as<Tree>()) {
            tree.species = neighbour->species;
        }
        tree.position = {place.x, floor.value_or(project.field->level), place.y};
        tree.yaw = std::round(360 * chance(project.trees.size()));
        return id;
    });
}

} // namespace grandstand
