#include "app/editor/models/BareSeatingMarks.h"

#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {

void drawBareMarks(const OverlayPainter& overlay, const BareSeatingWatcher& bare) {
    constexpr int largestBoldArea = 3000;
    constexpr std::size_t seatsToALine = 10;
    constexpr double leastPixelsApart = 3;
    overlay.painter.save();
    // Thin, hard lines are many times quicker to draw, and only a small area needs more to be seen.
    overlay.painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; const BareArea& area : bare.areas()) {
        overlay.painter.setPen(
            QPen(index++ == bare.picked() ? theme::accent : theme::bare, area.area < largestBoldArea ? 2 : 0));
        // From afar every row would run into a solid wash.
        const auto every = static_cast<std::size_t>(
            std::clamp(leastPixelsApart * overlay.projection.metresPerPixel(area.middle.position), 1.0, 3.0));
        for (std::size_t row = 0; row < area.rows.size(); row += every) {
            const Row& seats = area.rows[row];
            for (std::size_t first = 0; first + 1 < seats.size(); first += seatsToALine) {
                overlay.line(seats[first].position, seats[std::min(first + seatsToALine, seats.size() - 1)].position);
            }
        }
    }
    overlay.painter.restore();
    for (int number = 0; const BareArea& area : bare.areas()) {
        ++number;
        if (const auto pixel = overlay.projection.pixelOf(area.middle.position);
            pixel && QRectF(overlay.painter.window()).contains(*pixel)) {
            overlay.tag(*pixel - QPointF(38, 24), "Bare " + QString::number(number));
        }
    }
}

} // namespace grandstand
