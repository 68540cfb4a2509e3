#include "app/editor/tools/PlacingTool.h"

#include "app/editor/tools/Snapping.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include "core/edit/items/TurnAndShift.h"
#include "core/edit/trees/CrownClearance.h"
#include "core/stands/seats/SeatLayout.h"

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

} // namespace grandstand
