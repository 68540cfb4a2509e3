#include "app/editor/tools/PlacingTools.h"

#include "app/editor/tools/Snapping.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include "core/edit/items/TurnAndShift.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/StandDrawing.h"
#include "core/edit/trees/CrownClearance.h"
#include "core/formats/tables/NameMatching.h"

#include <QPainter>

namespace grandstand {

Result<Id> PlacingTool::addAt(Project& project, const Id& beside, const Pointer& pointer) const {
    Spot spot = m_picker.spotAt(pointer);
    const glm::dvec2 place = Snapping(m_snaps, pointer).grid(placeOf(spot.position));
    spot.position = tidy(glm::dvec3(place.x, spot.position.y, place.y));
    return add(project, pathTo(m_document.history().committed(), beside), spot);
}

bool PlacingTool::press(const Pointer& pointer) {
    m_beside = m_document.selection();
    m_placed = false;
    m_document.beginGesture(info().name);
    move(pointer);
    return true;
}

void PlacingTool::move(const Pointer& pointer) {
    Id added;
    const auto done = m_document.redraft(
        [&](Project& project) { return addAt(project, m_beside, pointer).map([&](const Id& id) { added = id; }); });
    if (done) {
        m_document.select(added);
    } else {
        emit m_document.refused(qt(done.error().message));
    }
    m_placed = m_placed || done;
}

void PlacingTool::release(const Pointer& /*pointer*/) {
    m_placed ? m_document.endGesture() : m_document.cancelGesture();
}

void PlacingTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    constexpr double crownHeightInRadii = 1.5;
    Project trial = m_document.project();
    const auto added = busy || pointer == nullptr ? fail("") : addAt(trial, m_document.selection(), *pointer);
    overlay.painter.setPen(QPen(theme::selection, 1.2, Qt::DashLine));
    if (const auto* block = added ? findItem<Block>(trial, *added) : nullptr) {
        overlay.loop(rimOf(*block));
    } else if (const auto* tree = added ? findItem<Tree>(trial, *added) : nullptr) {
        const double radius = crownRadiusOf(*tree, trial.species.find(tree->species));
        const glm::vec3 crown = tree->position + glm::dvec3(0, crownHeightInRadii * radius, 0);
        overlay.line(tree->position, crown);
        overlay.ring(crown, radius);
    }
}

Tool::Info BlockTool::info() const {
    return {"Add block", "block", Qt::Key_B,
            "Click where the block's front row goes. It joins the selected stand, or starts a new one."};
}

Result<Id> BlockTool::add(Project& project, const Path& beside, const Spot& spot) const {
    const bool joins = beside.size() > 1 && beside[1].as<Stand>() != nullptr;
    return addBlockAt(project, joins ? beside[1].item->id : Id(), placeOf(spot.position)).map([&](const Id& id) {
        if (const std::string side = compassName(spot.position, *project.field);
            !joins && indexByName(project.stands, side) < 0) {
            project.stands.edit(project.stands.size() - 1).name = side;
            edit<Block>(project, id).name = side + " 1";
        }
        if (spot.onModel) {
            auto& block = edit<Block>(project, id);
            block.position.y = spot.position.y;
            block.structure = joins ? block.structure : Structure::Seats;
        }
        return id;
    });
}

} // namespace grandstand
