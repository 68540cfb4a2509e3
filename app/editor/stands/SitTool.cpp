#include "app/editor/stands/SitTool.h"

#include "app/editor/stands/SeatLabel.h"
#include "core/stands/checks/Sightlines.h"

namespace grandstand {
namespace {

QString sightlineOf(const SeatHit& hit, const Field& field) {
    const Seating seating = layOutSeats(*hit.block);
    const auto row = seating.row(hit.seat.row);
    const auto index = &*std::ranges::find(row, hit.seat.column, &Seat::column) - seating.seats.data();
    const float value = sightlinesOf(seating, field)[index];
    return std::isnan(value) ? "nobody in front" : "C " + QString::number(std::lround(value * 1000)) + " mm";
}

} // namespace

Tool::Info SitTool::info() const {
    return {"Sit in a seat", "sit", Qt::Key_K,
            "Click a seat to see what its spectator sees. Then orbit to look round."};
}

void SitTool::click(const Pointer& pointer) {
    if (const auto hit = m_picker.seatAt(pointer, SeatSet::Placed)) {
        m_sit(hit->seat, seatNameOf(*hit) + ": " + sightlineOf(*hit, *m_document.project().field));
    }
}

void SitTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    if (const auto hit = pointer != nullptr ? m_picker.seatAt(*pointer, SeatSet::Placed) : std::nullopt) {
        drawSeatLabel(overlay, *pointer, *hit,
                      seatNameOf(*hit) + ": " + sightlineOf(*hit, *m_document.project().field));
    }
}

} // namespace grandstand
