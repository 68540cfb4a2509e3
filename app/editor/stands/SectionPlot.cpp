#include "app/editor/stands/SectionPlot.h"

#include "app/editor/paint/SightlineColors.h"
#include "app/editor/widgets/Theme.h"
#include "core/stands/checks/Sightlines.h"
#include "core/stands/mesh/StandMesh.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {
namespace {

constexpr QColor grass(0x4c, 0x9a, 0x3f);
constexpr double readoutHeight = 20;
constexpr double axisHeight = 16;

QColor gradeColor(double cValue) {
    const SightlineGrade* grade = sightlineGradeOf(cValue);
    return grade != nullptr ? grade->color : theme::dim;
}

QPointF eyeOf(const BlockCut::Row& row) {
    return {row.seat.x, row.seat.y + eyeHeight};
}

QString metres(double length) {
    return QString::number(length, 'f', 1) + " m";
}

} // namespace

SectionPlot::SectionPlot() {
    setMouseTracking(true);
    setMinimumSize(240, 80);
    setStatusTip("The section runs through the block's worst seat. Point at a row for its figures.");
}

void SectionPlot::setSection(std::vector<BlockCut> cuts, const QString& emptyText) {
    constexpr double pitchShown = 4;
    m_cuts = std::move(cuts);
    m_emptyText = emptyText;
    m_pointed.reset();
    m_extent = {-pitchShown, -0.3, pitchShown, 2};
    for (const BlockCut& cut : m_cuts) {
        // What lies across the pitch is left out, and so is what lies behind, which no view here passes.
        for (const BlockCut::Row& row : cut.rows) {
            if (&cut == &m_cuts.front() || (row.seat.x > 0 && row.seat.x < rows().back().seat.x)) {
                m_extent |= QRectF(row.seat.x - 1, row.seat.y, 3, 2);
            }
        }
    }
    update();
}

std::size_t SectionPlot::markedRow() const {
    const auto value = [](const BlockCut::Row& row) { return std::fmin(row.cValue, 1e9); };
    return m_pointed.value_or(std::ranges::min_element(rows(), {}, value) - rows().begin());
}

QString SectionPlot::reading() const {
    if (m_cuts.empty()) {
        return m_emptyText;
    }
    const BlockCut::Row& row = rows()[markedRow()];
    const QString value =
        std::isnan(row.cValue) ? "nobody in front" : QString("C = %1 mm").arg(std::lround(row.cValue * 1000));
    return QString("Row %1: %2. The eye is %3 from the line and %4 above it.")
        .arg(QString::number(row.index + 1), value, metres(row.seat.x), metres(eyeOf(row).y()));
}

QRectF SectionPlot::sectionFrame() const {
    const double room = height() - readoutHeight - axisHeight;
    const double wanted = room * m_extent.width() / m_extent.height();
    return {8, readoutHeight, std::clamp(wanted, 0.3 * width(), 0.6 * width()), room};
}

QRectF SectionPlot::barFrame() const {
    const QRectF section = sectionFrame();
    return {QPointF(section.right() + 96, section.top() + 4), QPointF(width() - 10, section.bottom())};
}

QTransform SectionPlot::transform() const {
    const QRectF frame = sectionFrame();
    const double scale = std::min(frame.width() / m_extent.width(), frame.height() / m_extent.height());
    return QTransform::fromTranslate(frame.left(), frame.bottom())
        .scale(scale, -scale)
        .translate(-m_extent.left(), -m_extent.top());
}

QPointF SectionPlot::barPlace(std::size_t row) const {
    const QRectF frame = barFrame();
    return {frame.left() + frame.width() * (static_cast<double>(row) + 0.5) / static_cast<double>(rows().size()),
            frame.center().y()};
}

void SectionPlot::drawSteps(QPainter& painter, const BlockCut& cut, const QColor& fill) const {
    QPolygonF outline;
    for (const BlockCut::Row& row : cut.rows) {
        outline << QPointF(row.seat.x - cut.rowDepth / 2, row.seat.y)
                << QPointF(row.seat.x + cut.rowDepth / 2, row.seat.y);
    }
    for (const QPointF end : {outline.back(), outline.front()}) {
        outline << QPointF(end.x(), std::max(cut.solid ? 0 : end.y() - tierThickness, std::min(end.y(), 0.0)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(transform().map(outline));
}

void SectionPlot::drawSpectators(QPainter& painter) const {
    const QTransform toPixels = transform();
    const QPointF line = toPixels.map(QPointF(0, 0));
    const double head = std::max(0.12 * toPixels.m11(), 1.3);
    for (const BlockCut::Row& row : rows()) {
        const QPointF eye = toPixels.map(eyeOf(row));
        QColor faint = gradeColor(row.cValue);
        faint.setAlpha(60);
        painter.setPen(faint);
        painter.drawLine(eye, line);
        painter.setPen(QPen(theme::dim, head, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(eye, toPixels.map(QPointF(row.seat.x, row.seat.y)));
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradeColor(row.cValue));
        painter.drawEllipse(eye, head, head);
    }
    const QPointF marked = toPixels.map(eyeOf(rows()[markedRow()]));
    painter.setPen(theme::text);
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(marked, line);
    painter.drawEllipse(marked, head + 2, head + 2);
}

void SectionPlot::drawBars(QPainter& painter) const {
    constexpr int labelWidth = 20;
    constexpr int labelHeight = 13;
    constexpr int labelSpacing = 10;
    const QRectF frame = barFrame();
    double low = 0;
    double high = 1.25 * excellentSightline;
    for (const BlockCut::Row& row : rows()) {
        low = std::fmin(low, row.cValue);
        high = std::fmax(high, row.cValue);
    }
    const auto yOf = [&](double value) { return frame.bottom() - frame.height() * (value - low) / (high - low); };
    const double pitch = frame.width() / static_cast<double>(rows().size());
    const auto labelEvery = static_cast<std::size_t>(std::ceil(22 / pitch));
    for (std::size_t index = 0; index < rows().size(); ++index) {
        const BlockCut::Row& row = rows()[index];
        const double x = barPlace(index).x();
        const bool marked = index == markedRow();
        if (!std::isnan(row.cValue)) {
            const QRectF bar =
                QRectF(QPointF(x - 0.4 * pitch, yOf(row.cValue)), QPointF(x + 0.4 * pitch, yOf(0))).normalized();
            painter.setPen(marked ? QPen(theme::text, 2) : QPen(Qt::NoPen));
            painter.setBrush(gradeColor(row.cValue));
            painter.drawRect(bar);
            if (pitch > labelWidth && bar.height() > labelHeight) {
                painter.setPen(theme::well);
                painter.drawText(bar.adjusted(-9, 0, 9, 0), Qt::AlignHCenter | Qt::AlignBottom,
                                 QString::number(std::lround(row.cValue * 1000)));
            }
        }
        if (index % labelEvery == 0) {
            painter.setPen(marked ? theme::text : theme::dim);
            painter.drawText(QRectF(x - 15, frame.bottom(), 30, axisHeight), Qt::AlignCenter,
                             QString::number(row.index + 1));
        }
    }
    painter.setPen(theme::dim);
    painter.drawText(QRectF(frame.left() - 90, frame.bottom(), 84, axisHeight), Qt::AlignRight | Qt::AlignVCenter,
                     "row");
    double lastLabel = frame.bottom() + 99;
    for (const auto& [value, name] : namedSightlines) {
        painter.setPen(QPen(theme::dim, 1, Qt::DotLine));
        painter.drawLine(QPointF(frame.left(), yOf(value)), QPointF(frame.right(), yOf(value)));
        if (lastLabel - yOf(value) > labelSpacing) {
            lastLabel = yOf(value);
            painter.drawText(QRectF(frame.left() - 96, lastLabel - 7, 90, 14), Qt::AlignRight | Qt::AlignVCenter,
                             QString("%1 %2 mm").arg(name).arg(std::lround(value * 1000)));
        }
    }
}

void SectionPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setPen(m_cuts.empty() ? theme::dim : theme::text);
    if (m_cuts.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, reading());
        return;
    }
    painter.drawText(QRectF(8, 0, width() - 16, readoutHeight), Qt::AlignVCenter, reading());
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    drawBars(painter);

    const QRectF frame = sectionFrame();
    const QPointF line = transform().map(QPointF(0, 0));
    painter.setPen(theme::dim);
    painter.drawText(QRectF(line.x() - 12, frame.bottom(), 90, axisHeight), Qt::AlignVCenter, "nearest line");
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(frame);
    painter.fillRect(QRectF(line, QPointF(frame.right(), line.y() + 1)), theme::line);
    painter.fillRect(QRectF(frame.left(), line.y(), line.x() - frame.left(), 3), grass);
    for (const BlockCut& cut : m_cuts) {
        drawSteps(painter, cut, &cut == &m_cuts.front() ? theme::line.lighter(170) : theme::line);
    }
    drawSpectators(painter);
}

void SectionPlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    double nearest = std::numeric_limits<double>::max();
    for (std::size_t row = 0; !m_cuts.empty() && row < rows().size(); ++row) {
        const QPointF place = point.x() > sectionFrame().right() ? barPlace(row) : transform().map(eyeOf(rows()[row]));
        if (const double gap = std::abs(place.x() - point.x()); gap < nearest) {
            nearest = gap;
            m_pointed = row;
        }
    }
    update();
}

void SectionPlot::leaveEvent(QEvent* /*event*/) {
    m_pointed.reset();
    update();
}

} // namespace grandstand
