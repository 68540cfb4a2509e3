#include "app/editor/tools/OverlayPainter.h"

#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {

void OverlayPainter::line(glm::vec3 from, glm::vec3 to) const {
    if (const QLineF shown = projection.lineOf(from, to); !shown.isNull()) {
        painter.drawLine(shown);
    }
}

void OverlayPainter::loop(std::span<const glm::vec3> points) const {
    for (std::size_t index = 0; index < points.size(); ++index) {
        line(points[index], points[(index + 1) % points.size()]);
    }
}

void OverlayPainter::arrow(glm::vec3 from, glm::vec3 to) const {
    constexpr int barbDegrees = 155;
    constexpr double barbPixels = 8.0;
    line(from, to);
    const QLineF shaft = projection.lineOf(from, to);
    for (const double turn : {-barbDegrees, barbDegrees}) {
        painter.drawLine(
            QLineF::fromPolar(std::min(barbPixels, shaft.length() / 3), shaft.angle() + turn).translated(shaft.p2()));
    }
}

void OverlayPainter::box(const Bounds& bounds) const {
    // Of each edge, at both its ends.
    constexpr float cornerShare = 0.2F;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            line(bounds.corner(corner), glm::mix(bounds.corner(corner), bounds.corner(corner ^ axis), cornerShare));
        }
    }
}

void OverlayPainter::ring(glm::vec3 center, double metres) const {
    constexpr double leastRadiusPixels = 2.5;
    if (const auto pixel = projection.pixelOf(center)) {
        const double radius = std::max(leastRadiusPixels, metres / projection.metresPerPixel(center));
        painter.drawEllipse(*pixel, radius, radius);
    }
}

void OverlayPainter::tag(QPointF pixel, const QString& text) const {
    constexpr QPointF fromPointer(14, 14);
    constexpr QSize padding(12, 6);
    constexpr int gapAbovePointer = 10;
    constexpr QColor background(18, 19, 22, 220);
    const QRectF room = QRectF(2, 2, painter.device()->width() - 4, painter.device()->height() - 4);
    QRectF box(pixel + fromPointer, painter.fontMetrics().size(0, text) + padding);
    box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
    if (box.bottom() > room.bottom()) {
        box.moveBottom(std::min(room.bottom(), pixel.y() - gapAbovePointer));
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme::text);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace grandstand
