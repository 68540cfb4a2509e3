#include "app/editor/trees/LeafCurvePlot.h"

#include "app/editor/widgets/Theme.h"
#include "core/foliage/LeafVolumes.h"

#include <QPainter>

namespace grandstand {

LeafCurvePlot::LeafCurvePlot(const Document& document, Id group) : m_document(document), m_group(std::move(group)) {
    setObjectName("curvePlot");
    setFixedHeight(64);
    setToolTip("How dense the leaves are, from the low side of the volume to the high side on each axis.");
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void LeafCurvePlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array colors{QColor(0xf0, 0x7a, 0x6c), QColor(0x7c, 0xc3, 0x6b), theme::accent};
    constexpr int steps = 80;
    constexpr int labelHeight = 16;
    const auto* group = findItem<LeafGroup>(m_document.project(), m_group);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int axis = 0; axis < 3 && group != nullptr; ++axis) {
        const QRectF frame = QRectF(axis * width() / 3.0, 0, width() / 3.0, height()).adjusted(1.5, 1, -1.5, -1);
        QPolygonF curve{frame.bottomLeft()};
        for (int step = 0; step <= steps; ++step) {
            const float part = static_cast<float>(step) / steps;
            curve << QPointF(frame.left() + frame.width() * part,
                             frame.bottom() -
                                 (frame.height() - labelHeight) * densityAt(group->curves[axis], 2 * part - 1));
        }
        curve << frame.bottomRight();
        painter.fillRect(frame, theme::well);
        painter.setPen(QPen(colors[axis], 1.4));
        painter.setBrush(colors[axis].darker(260));
        painter.drawPolygon(curve);
        painter.drawText(frame.adjusted(4, 0, 0, 0), QString(QChar("XYZ"[axis])));
    }
}

} // namespace grandstand
