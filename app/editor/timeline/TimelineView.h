#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/timeline/ModeTimeline.h"
#include "app/editor/timeline/TimeAxis.h"

#include <QAbstractScrollArea>

namespace grandstand {

/// The match as lanes: the clock, the script, the play, attendance, and each region's mode.
class TimelineView : public QAbstractScrollArea {
public:
    enum Lane { Ruler, Script, Play, Attendance, FirstRegion };

    explicit TimelineView(Workspace& workspace);

    /// Multiplies the time on show, about the present moment.
    void zoom(double factor);
    const TimeAxis& axis() const { return m_axis; }
    /// In the viewport, and without its name. Regions scroll under the other lanes.
    QRectF laneAt(int lane) const;
    /// What its tooltip says there.
    QString describe(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Scrub, Pan, Loop, Event };

    void refresh();
    void followClock();
    /// After a change of the axis or of the lanes.
    void layOut();
    void drawLanes();
    QString nameOf(int lane) const;
    int laneCount() const;
    /// -1 below the last.
    int laneUnder(QPointF point) const;
    const ScriptedEvent* eventUnder(QPointF point) const;
    /// The time of the loop's other end, where `point` is on one of them.
    std::optional<double> loopEndAcross(QPointF point) const;
    void offerEvents(QPointF point);

    Workspace& m_workspace;
    std::optional<ModeTimeline> m_timeline;
    TimeAxis m_axis;
    /// All that does not move with the clock. Null when out of date.
    QPixmap m_lanes;
    Drag m_drag = Drag::None;
    QPointF m_pressed;
    bool m_moved = false;
    /// At the press: the event's time, the loop's fixed end or the axis's start.
    double m_anchor = 0;
    Id m_held;
};

} // namespace grandstand
