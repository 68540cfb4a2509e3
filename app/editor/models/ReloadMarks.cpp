#include "app/editor/models/ReloadMarks.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/seats/SeatLayout.h"

#include <QPainter>

namespace grandstand {
namespace {

void markSeats(const OverlayPainter& overlay, const Stand& stand, const QColor& color, const QString& what,
               QPointF tagOffset) {
    // Dashes are not taken for paint.
    overlay.painter.setPen(QPen(color, 2, Qt::DotLine));
    Bounds bounds;
    for (const Block& block : stand.blocks) {
        const std::vector<Seat> seats = layOutSeats(block, SeatSet::All).seats;
        const auto halfWidth = static_cast<float>(block.seatWidth / 2);
        for (std::size_t first = 0; const SeatRun& run : block.listed) {
            const Seat& left = seats[first];
            const Seat& right = seats[(first += run.count) - 1];
            overlay.line(left.position - across(left.yaw) * halfWidth, right.position + across(right.yaw) * halfWidth);
            bounds.add(left.position);
            bounds.add(right.position);
        }
    }
    const auto pixel = bounds.empty() ? std::nullopt : overlay.projection.pixelOf(bounds.center());
    if (pixel && capacityOf(stand) > 0 && QRectF(overlay.painter.window()).contains(*pixel)) {
        overlay.tag(*pixel + tagOffset, countText(capacityOf(stand)) + " " + what);
    }
}

} // namespace

void drawReloadMarks(const OverlayPainter& overlay, const Document& document) {
    constexpr QPointF addedTagOffset(-30, -44);
    constexpr QPointF lostTagOffset(-30, -4);
    for (const Stand& stand : document.addedSeats()) {
        markSeats(overlay, stand, theme::added, "added", addedTagOffset);
    }
    for (const PlacedModel& model : document.project().models) {
        for (const LostStand& stand : model.lostStands) {
            const bool isSelected = document.isSelected(stand.id);
            markSeats(overlay, stand, isSelected ? theme::selection : theme::lost, "lost", lostTagOffset);
        }
    }
}

} // namespace grandstand
