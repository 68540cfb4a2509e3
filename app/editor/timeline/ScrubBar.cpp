#include "app/editor/timeline/ScrubBar.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/widgets/WheelNotches.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {
namespace {

constexpr double margin = 8;

} // namespace

ScrubBar::ScrubBar(MatchClock& clock) : m_clock(clock) {
    setMinimumSize(80, 24);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainTip("Drag to scrub, with Shift or the wheel for fine steps. Dots are goals, and ticks are waves."));
    connect(&clock, &MatchClock::moved, this, qOverload<>(&QWidget::update));
    connect(&clock, &MatchClock::stateChanged, this, qOverload<>(&QWidget::update));
}

double ScrubBar::xOf(double time) const {
    return margin + (width() - 2 * margin) * time / m_clock.duration();
}

void ScrubBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() / 2.0;
    const auto track = [&](double until, const QColor& color) {
        painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(margin, y, xOf(until), y));
    };
    if (const auto& loop = m_clock.loop()) {
        painter.fillRect(QRectF(QPointF(xOf(loop->low) - 1, y - 9), QPointF(xOf(loop->high) + 1, y + 9)), theme::loop);
    }
    track(m_clock.duration(), theme::line);
    track(m_clock.time(), theme::accent);
    if (const Pack::Scenario* scenario = m_clock.scenario()) {
        for (const MatchEvent& event : scenario->match.events) {
            const double x = xOf(event.time);
            if (event.kind == EventKind::Goal) {
                painter.setPen(theme::text);
                painter.setBrush(qt(scenario->conditions.kitOf(event.team).primary));
                painter.drawEllipse(QPointF(x, y), 4.5, 4.5);
            } else if (event.kind == EventKind::Wave) {
                painter.fillRect(QRectF(x, y - 7, 1, 4), theme::dim);
            } else if (event.kind == EventKind::PeriodEnd) {
                painter.fillRect(QRectF(x, y - 5, 1, 10), theme::dim);
            }
        }
    }
    // Taller and thinner than a goal's dot, so that neither hides the other.
    painter.setPen(theme::panel);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(xOf(m_clock.time()) - 2, y - 11, 4, 22), 2, 2);
}

void ScrubBar::mousePressEvent(QMouseEvent* event) {
    m_lastX = event->position().x();
    mouseMoveEvent(event);
}

void ScrubBar::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const double moved = x - std::exchange(m_lastX, x);
    m_clock.seek(event->modifiers().testFlag(Qt::ShiftModifier)
                     ? m_clock.time() + moved * 0.05
                     : (x - margin) / (width() - 2 * margin) * m_clock.duration());
}

void ScrubBar::wheelEvent(QWheelEvent* event) {
    constexpr double secondsPerNotch = 0.5;
    m_clock.seek(m_clock.time() + secondsPerNotch * notchesOf(*event).y());
}

} // namespace grandstand
