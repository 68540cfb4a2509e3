#include "app/editor/timeline/LanePainter.h"

#include "app/editor/document/MatchClock.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "preview/passes/InspectionOverlays.h"

#include <QPainter>

namespace grandstand {

QColor LanePainter::colorOf(TeamSide side) const {
    return side == TeamSide::None ? theme::dim : qt(m_timeline.scenario().conditions.kitOf(side).primary);
}

bool LanePainter::isInSight(double time) const {
    constexpr double widestMark = 120;
    return m_axis.xOf(time) > m_axis.left - widestMark && m_axis.xOf(time) < m_axis.right + widestMark;
}

void LanePainter::ruler(const QRectF& lane) const {
    const double step = m_axis.stepOf(70);
    m_painter.setPen(theme::dim);
    for (auto tick = static_cast<int>(m_axis.start / step); tick * step <= m_axis.end(); ++tick) {
        const double x = m_axis.xOf(tick * step);
        m_painter.fillRect(QRectF(std::round(x), lane.top() + 4, 1, lane.height() - 4), theme::line);
        if (const QString label = clockText(tick * step);
            x + 5 + m_painter.fontMetrics().horizontalAdvance(label) < lane.right()) {
            m_painter.drawText(QRectF(x + 5, lane.top(), 60, lane.height()), Qt::AlignVCenter, label);
        }
    }
}

void LanePainter::marks(const QRectF& lane, const std::vector<Mark>& marks, double radius) const {
    const double y = lane.center().y();
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const double x = m_axis.xOf(marks[index].time) + radius + 4;
        const double room =
            (index + 1 < marks.size() ? m_axis.xOf(marks[index + 1].time) : m_axis.right) - radius - 2 - x;
        if (const QString name = qt(marks[index].name); m_painter.fontMetrics().horizontalAdvance(name) < room) {
            m_painter.setPen(marks[index].selected ? theme::selection : theme::text);
            m_painter.drawText(QRectF(x, lane.top(), room, lane.height() - 1), Qt::AlignVCenter, name);
        }
    }
    for (const bool goals : {false, true}) {
        for (const Mark& mark : marks) {
            const double x = m_axis.xOf(mark.time);
            if ((mark.kind == EventKind::Goal) != goals) {
                continue;
            }
            m_painter.setPen(mark.selected ? QPen(theme::selection, 2) : QPen(goals ? theme::text : theme::dim, 1));
            m_painter.setBrush(colorOf(mark.team));
            const double reach = 0.85 * radius;
            goals ? m_painter.drawEllipse(QPointF(x, y), radius, radius)
                  : m_painter.drawPolygon(QPolygonF({{x, y - reach}, {x + reach, y}, {x, y + reach}, {x - reach, y}}));
        }
    }
}

void LanePainter::script(const QRectF& lane, const Scenario* scenario, const Document& document) const {
    if (scenario == nullptr || scenario->events.empty()) {
        m_painter.setPen(theme::dim);
        m_painter.drawText(lane.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                           document.viewedPack() ? "" : "Double-click here to script an event.");
        return;
    }
    std::vector<Mark> shown;
    for (const ScriptedEvent& event : scenario->events) {
        const bool selected = document.isSelected(event.id);
        if (!isInSight(event.time)) {
            continue;
        }
        // A log's every pass would bury the rest from afar.
        if (!scenario->replay || selected || isNotable(event.event.kind()) || m_axis.secondsPerPixel() < 0.15) {
            shown.push_back({event.time, event.event.kind(), event.event.nameAmong(document.project().customEvents),
                             event.team, selected});
        } else {
            m_painter.fillRect(QRectF(m_axis.xOf(event.time), lane.bottom() - 4, 1, 3), theme::line);
        }
    }
    std::ranges::sort(shown, {}, &Mark::time);
    marks(lane, shown, 7);
}

void LanePainter::play(const QRectF& lane) const {
    const auto& events = *m_timeline.scenario().match.events;
    std::vector<Mark> shown;
    const MatchEvent* held = nullptr;
    for (const MatchEvent& event : events) {
        if (isInSight(event.time) && isNotable(event.kind) &&
            (m_axis.secondsPerPixel() < 1.5 || event.kind == EventKind::Goal || event.kind == EventKind::PeriodEnd)) {
            shown.push_back({event.time, event.kind,
                             m_timeline.pack().crowd.events[static_cast<std::size_t>(event.kind)], event.team});
        }
        if (isAtmosphere(event.kind) || (held != nullptr && held->team == event.team)) {
            continue;
        }
        if (held != nullptr && held->team != TeamSide::None && event.time > m_axis.start && held->time < m_axis.end()) {
            m_painter.fillRect(QRectF(QPointF(m_axis.xOf(held->time), lane.bottom() - 3),
                                      QPointF(m_axis.xOf(event.time), lane.bottom())),
                               colorOf(held->team));
        }
        held = &event;
    }
    marks(lane.adjusted(0, 0, 0, -3), shown, 4.5);
}

void LanePainter::modes(const QRectF& lane, int region) const {
    const Pack::Crowd& crowd = m_timeline.pack().crowd;
    const auto& changes = m_timeline.changesOf(region);
    std::vector<std::pair<int, QRectF>> spells;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const double from = std::max(changes[index].since, m_axis.start);
        const double to = std::min(index + 1 < changes.size() ? changes[index + 1].since : m_axis.end(), m_axis.end());
        if (from < to) {
            spells.emplace_back(changes[index].mode,
                                QRectF(m_axis.xOf(from), lane.top() + 1,
                                       std::max(1.0, m_axis.xOf(to) - m_axis.xOf(from)), lane.height() - 2));
        }
    }
    // From afar, the mode that matters most ends up on top.
    std::ranges::stable_sort(spells, {}, [&](const auto& spell) { return crowd.modes[spell.first].priority; });
    for (const auto& [mode, box] : spells) {
        const bool rests = mode == crowd.restMode;
        m_painter.fillRect(box, rests ? theme::panel : qt(markOf({}, mode)));
        if (const QString name = qt(crowd.modes[mode].name);
            box.width() > 20 && m_painter.fontMetrics().horizontalAdvance(name) + 6 < box.width()) {
            m_painter.setPen(rests ? theme::dim.darker(130) : theme::well);
            m_painter.drawText(box.adjusted(3, -2, 0, 1), Qt::AlignVCenter, name);
        }
    }
}

void LanePainter::attendance(const QRectF& lane) const {
    constexpr int samples = 120;
    const double perSeat =
        (lane.height() - 2) / static_cast<double>(std::max<std::size_t>(1, m_timeline.pack().crowd.seats.size()));
    QPolygonF below;
    for (int sample = 0; sample <= samples; ++sample) {
        below += QPointF(m_axis.xOf(m_axis.start + m_axis.span * sample / samples), lane.bottom() - 1);
    }
    m_painter.setPen(Qt::NoPen);
    for (const TeamSide side : {TeamSide::Away, TeamSide::Home, TeamSide::None}) {
        QPolygonF above = below;
        for (QPointF& point : above) {
            point.ry() -= perSeat * m_timeline.attendance(side, m_axis.timeAt(point.x()));
        }
        QColor color = colorOf(side);
        color.setAlpha(side == TeamSide::Away ? 230 : 130);
        m_painter.setBrush(color);
        m_painter.drawPolygon(above + QPolygonF(QList(below.rbegin(), below.rend())));
        below = above;
    }
}

} // namespace grandstand
