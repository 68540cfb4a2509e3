#include "app/editor/vibration/VibrationPlot.h"

#include "app/editor/widgets/Theme.h"
#include "core/runtime/crowd/VibrationHeights.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {
namespace {

constexpr std::array handles{VibrationPlot::Handle::Amplitude, VibrationPlot::Handle::Period,
                             VibrationPlot::Handle::Center};
constexpr double handleRadius = 7;

const Parameter& parameterOf(VibrationPlot::Handle handle) {
    return *schemaOf<Mode>().parameter(std::array{"amplitude", "period", "center"}[static_cast<int>(handle)]);
}

/// A round step that parts `span` into at most `count` pieces.
double tickStep(double span, double count) {
    const double decade = std::pow(10, std::floor(std::log10(span / count)));
    const double least = span / count / decade;
    return decade * (least <= 2 ? 2 : least <= 5 ? 5 : 10);
}

} // namespace

VibrationPlot::VibrationPlot(Document& document) : m_document(document) {
    setMouseTracking(true);
    setMinimumSize(180, 80);
    setStatusTip("Drag A for the amplitude, T for the period and L for the centre. Faint lines are neighbours.");
    connect(&document, &Document::changed, this, [this] { showMode(m_mode); });
}

void VibrationPlot::showMode(const Id& mode) {
    m_mode = mode;
    if (const Mode* shown = this->mode(); shown != nullptr && !(m_held && m_document.inGesture())) {
        const double reach = std::max(1.6 * shown->amplitude, 0.12);
        m_axes = {0, shown->center - reach, 2.6 * shown->period, 2 * reach};
    }
    update();
}

QRectF VibrationPlot::frame() const {
    return QRectF(rect()).adjusted(44, 5, -6, -17);
}

QTransform VibrationPlot::transform() const {
    return QTransform::fromTranslate(frame().left(), frame().bottom())
        .scale(frame().width() / m_axes.width(), -frame().height() / m_axes.height())
        .translate(0, -m_axes.top());
}

QPointF VibrationPlot::placeOf(Handle handle) const {
    const Mode& shown = *mode();
    const QPointF crest = transform().map(QPointF(shown.period, shown.center + shown.amplitude));
    if (handle == Handle::Center) {
        return {frame().right() - handleRadius, transform().map(QPointF(0, shown.center)).y()};
    }
    return handle == Handle::Amplitude ? crest : QPointF(crest.x(), frame().bottom() - handleRadius);
}

std::optional<VibrationPlot::Handle> VibrationPlot::handleAt(QPointF point) const {
    for (const Handle handle : handles) {
        if (mode() != nullptr && QLineF(point, placeOf(handle)).length() < handleRadius + 4) {
            return handle;
        }
    }
    return std::nullopt;
}

void VibrationPlot::drawAxes(QPainter& painter) const {
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    const auto tick = [&](const QLineF& line, const QRectF& label, Qt::Alignment alignment, const QString& text) {
        painter.setPen(theme::panel);
        painter.drawLine(line);
        painter.setPen(theme::dim);
        painter.drawText(label, static_cast<int>(alignment), text);
    };
    const double seconds = tickStep(m_axes.width(), frame().width() / 45);
    for (int index = 0; index * seconds < 0.96 * m_axes.width(); ++index) {
        const double x = transform().map(QPointF(index * seconds, 0)).x();
        tick({x, frame().top(), x, frame().bottom()}, {x - 30, frame().bottom() + 2, 60, 13}, Qt::AlignCenter,
             QString::number(index * seconds) + " s");
    }
    const double metres = tickStep(m_axes.height(), frame().height() / 18);
    for (auto index = static_cast<int>(std::ceil(m_axes.top() / metres)); index * metres < m_axes.bottom(); ++index) {
        const double y = transform().map(QPointF(0, index * metres)).y();
        tick({frame().left(), y, frame().right(), y}, {0, y - 7, frame().left() - 4, 14},
             Qt::AlignRight | Qt::AlignVCenter, QString::number(index * metres) + " m");
    }
}

void VibrationPlot::drawCurves(QPainter& painter) const {
    const CrowdSettings& crowd = *m_document.project().crowd;
    const QTransform toPixels = transform();
    for (const int neighbour : {2, 1, 0}) {
        QPolygonF curve;
        for (int x = 0; x <= frame().width(); ++x) {
            const double time = m_axes.width() * x / frame().width();
            const int slot = neighbour * crowd.stride % crowd.tableSize;
            // The bold curve is the mode as the table states it, so that it passes through the handles.
            Vibration vibration = *mode();
            vibration.spread = neighbour == 0 ? 0 : vibration.spread;
            curve += toPixels.map(QPointF(time, slotHeight(vibration, slot, crowd.tableSize, time)));
        }
        painter.setPen(neighbour == 0 ? QPen(theme::accent, 2) : QPen(theme::line, 1));
        painter.drawPolyline(curve);
    }
}

void VibrationPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (mode() == nullptr) {
        return;
    }
    drawAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(frame());
    drawCurves(painter);
    painter.setPen(QPen(theme::dim, 1, Qt::DotLine));
    painter.drawLine(QPointF(frame().left(), placeOf(Handle::Center).y()), placeOf(Handle::Center));
    painter.drawLine(placeOf(Handle::Amplitude), placeOf(Handle::Period));
    painter.setClipping(false);
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    for (const Handle handle : handles) {
        const QRectF disc(placeOf(handle) - QPointF(handleRadius, handleRadius),
                          2 * QSizeF(handleRadius, handleRadius));
        painter.setPen(theme::well);
        painter.setBrush(theme::selection);
        painter.drawEllipse(disc);
        painter.drawText(disc, Qt::AlignCenter, QString(QLatin1Char("ATL"[static_cast<int>(handle)])));
    }
}

void VibrationPlot::mousePressEvent(QMouseEvent* event) {
    m_held = event->button() == Qt::LeftButton ? handleAt(event->position()) : m_held;
    if (m_held && !m_document.inGesture()) {
        m_grip = placeOf(*m_held) - event->position();
        m_document.beginGesture(m_document.labelFor(m_mode, parameterOf(*m_held)));
    }
}

void VibrationPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!m_held) {
        const auto over = handleAt(event->position());
        setCursor(!over ? Qt::ArrowCursor : over == Handle::Period ? Qt::SizeHorCursor : Qt::SizeVerCursor);
    } else if (m_document.inGesture()) {
        const QPointF at = transform().inverted().map(event->position() + m_grip);
        const double value = std::array{at.y() - mode()->center, at.x(), at.y()}[static_cast<int>(*m_held)];
        const double steps = m_held == Handle::Amplitude ? 200 : 100;
        const Parameter& parameter = parameterOf(*m_held);
        m_document.draftValue(m_mode, parameter,
                              std::clamp(std::round(value * steps) / steps, parameter.range.low, parameter.range.high));
    }
}

void VibrationPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_held, std::nullopt)) {
        m_document.endGesture();
    }
}

} // namespace grandstand
