#pragma once

#include "app/editor/timeline/ModeTimeline.h"
#include "app/editor/timeline/TimeAxis.h"

#include <QRectF>

class QPainter;

namespace grandstand {

class Document;
struct Scenario;

/// Draws the timeline's lanes, each within the rectangle that it is given.
class LanePainter {
public:
    LanePainter(QPainter& painter, const TimeAxis& axis, const ModeTimeline& timeline)
        : m_painter(painter), m_axis(axis), m_timeline(timeline) {}

    void ruler(const QRectF& lane) const;
    /// The events that can be dragged.
    void script(const QRectF& lane, const Scenario* scenario, const Document& document) const;
    /// Who has the ball, and what comes of it.
    void play(const QRectF& lane) const;
    void modes(const QRectF& lane, int region) const;
    /// Stacked from the bottom: the away side's supporters, the home side's, and the rest.
    void attendance(const QRectF& lane) const;

private:
    struct Mark {
        double time = 0;
        EventKind kind = EventKind::Pass;
        std::string name;
        TeamSide team = TeamSide::None;
        bool selected = false;
    };

    /// Each is named where there is room before the next.
    void marks(const QRectF& lane, const std::vector<Mark>& marks, double radius) const;
    QColor colorOf(TeamSide side) const;
    bool isInSight(double time) const;

    QPainter& m_painter;
    const TimeAxis& m_axis;
    const ModeTimeline& m_timeline;
};

} // namespace grandstand
