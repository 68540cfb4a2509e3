#include "app/editor/stands/SeatLabel.h"

#include "app/editor/widgets/Text.h"

#include <QPainter>

namespace grandstand {

QString seatNameOf(const SeatHit& hit) {
    return QString("%1, row %2, seat %3")
        .arg(qt(hit.block->name).left(40), QString::number(hit.seat.row + 1), QString::number(hit.seat.column + 1));
}

void drawSeatLabel(const OverlayPainter& overlay, const Pointer& pointer, const SeatHit& hit, const QString& text) {
    overlay.painter.setPen(QPen(Qt::white, 1.5));
    overlay.ring(hit.seat.position + toChest, 0.35);
    overlay.tag(pointer.pixel, text);
}

} // namespace grandstand
