#include "app/editor/stands/RemoveSeatsTool.h"

#include "app/editor/stands/SeatLabel.h"
#include "core/edit/stands/SeatPainting.h"

namespace grandstand {
namespace {

/// A freehand stroke is a little over one seat wide.
constexpr float seatStrokeRadius = 0.27F;

bool isRemoved(const SeatHit& hit) {
    return !valueAt(*hit.block, removedLayer, hit.seat.row, hit.seat.column).empty();
}

} // namespace

Tool::Info RemoveSeatsTool::info() const {
    return {
        "Remove seats", "remove-seat", Qt::Key_X,
        "Drag from corner to corner to take seats out. Ctrl draws freehand, and Shift takes whole blocks. Begin on a "
        "removed seat to put them back."};
}

bool RemoveSeatsTool::press(const Pointer& pointer) {
    const auto hit = m_picker.seatAt(pointer);
    if (hit) {
        m_restores = isRemoved(*hit);
        m_first = hit->seat;
        m_last = hit->seat.position;
        m_spansRectangle = !pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        m_document.beginGesture(m_restores ? "Restore seats" : "Remove seats");
        move(pointer);
    }
    return hit.has_value();
}

void RemoveSeatsTool::move(const Pointer& pointer) {
    if (const auto hit = m_picker.seatAt(pointer)) {
        const glm::vec3 to = hit->seat.position;
        const glm::vec3 from = std::exchange(m_last, to);
        const SeatChoice choice =
            m_spansRectangle ? seatsBetween(m_first, hit->seat)
            : pointer.modifiers.testFlag(Qt::ShiftModifier)
                ? seatsBeside(*hit->stand, *hit->block, hit->seat, FillScope::Block)
                : seatsUnder({inPlan(from), inPlan(to), seatStrokeRadius, glm::vec2(from.y, to.y)});
        const auto remove = [&](Project& project) {
            paintSeats(project, choice, removedLayer, m_restores ? "" : marked);
            return Result<>();
        };
        m_spansRectangle ? m_document.redraft(remove) : m_document.draft(remove);
    }
}

void RemoveSeatsTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    if (const auto hit = pointer != nullptr ? m_picker.seatAt(*pointer) : std::nullopt) {
        drawSeatLabel(overlay, *pointer, *hit, seatNameOf(*hit) + (isRemoved(*hit) ? ": removed" : ""));
    }
}

} // namespace grandstand
