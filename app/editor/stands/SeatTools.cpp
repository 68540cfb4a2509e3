#include "app/editor/stands/SeatTools.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/stands/SeatPainting.h"
#include "core/stands/checks/Sightlines.h"

#include <QPainter>

namespace grandstand {
namespace {

/// A freehand stroke is a little over one seat wide.
constexpr float seatStrokeRadius = 0.27F;

QString nameOf(const SeatHit& hit) {
    return QString("%1, row %2, seat %3")
        .arg(qt(hit.block->name).left(40), QString::number(hit.seat.row + 1), QString::number(hit.seat.column + 1));
}

QString sightlineOf(const SeatHit& hit, const Field& field) {
    const Seating seating = layOutSeats(*hit.block);
    const auto row = seating.row(hit.seat.row);
    const auto index = &*std::ranges::find(row, hit.seat.column, &Seat::column) - seating.seats.data();
    const float value = sightlinesOf(seating, field)[index];
    return std::isnan(value) ? "nobody in front" : "C " + QString::number(std::lround(value * 1000)) + " mm";
}

bool isRemoved(const SeatHit& hit) {
    return !valueAt(*hit.block, removedLayer, hit.seat.row, hit.seat.column).empty();
}

void mark(const OverlayPainter& overlay, const Pointer& pointer, const SeatHit& hit, const QString& text) {
    overlay.painter.setPen(QPen(Qt::white, 1.5));
    overlay.ring(hit.seat.position + toChest, 0.35);
    overlay.tag(pointer.pixel, text);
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
        mark(overlay, *pointer, *hit, nameOf(*hit) + (isRemoved(*hit) ? ": removed" : ""));
    }
}

Tool::Info SitTool::info() const {
    return {"Sit in a seat", "sit", Qt::Key_K,
            "Click a seat to see what its spectator sees. Then orbit to look round."};
}

void SitTool::click(const Pointer& pointer) {
    if (const auto hit = m_picker.seatAt(pointer, SeatSet::Placed)) {
        m_sit(hit->seat, nameOf(*hit) + ": " + sightlineOf(*hit, *m_document.project().field));
    }
}

void SitTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    if (const auto hit = pointer != nullptr ? m_picker.seatAt(*pointer, SeatSet::Placed) : std::nullopt) {
        mark(overlay, *pointer, *hit, nameOf(*hit) + ": " + sightlineOf(*hit, *m_document.project().field));
    }
}

} // namespace grandstand
