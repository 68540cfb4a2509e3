#include "app/editor/timeline/TimelineView.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/timeline/LanePainter.h"
#include "app/editor/timeline/ScenarioEdits.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/widgets/WheelNotches.h"
#include "core/edit/match/ScriptedEvents.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace grandstand {
namespace {

constexpr int namesWidth = 128;
constexpr double endMargin = 10;
constexpr std::array<int, TimelineView::FirstRegion + 1> laneTops{0, 20, 46, 68, 94};
constexpr int regionHeight = 17;
constexpr double grabPixels = 8;
constexpr double scrollStepsPerSecond = 100;

QString scriptedText(const Document& document, const ScriptedEvent& event) {
    return eventText(event.event.nameAmong(document.project().customEvents), event.team);
}

} // namespace

TimelineView::TimelineView(Workspace& workspace) : m_workspace(workspace) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    setStatusTip("Drag to scrub, and with Shift to loop a range. Drag scripted events, and double-click their lane to "
                 "add one. The wheel zooms, and right-drag pans.");
    connect(&workspace.clock, &MatchClock::stateChanged, this, &TimelineView::refresh);
    connect(&workspace.clock, &MatchClock::moved, this, &TimelineView::followClock);
    connect(&workspace.document, &Document::changed, this, &TimelineView::layOut);
    connect(&workspace.document, &Document::selectionChanged, this, &TimelineView::layOut);
    connect(&workspace.document, &Document::replaced, this, [this] { m_axis.span = TimeAxis().span; });
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { m_axis.start = horizontalScrollBar()->sliderPosition() / scrollStepsPerSecond; });
}

void TimelineView::refresh() {
    const MatchClock& clock = m_workspace.clock;
    if (clock.scenario() == nullptr) {
        m_timeline.reset();
    } else if (!m_timeline || &m_timeline->scenario() != clock.scenario()) {
        m_timeline.emplace(m_workspace.baking.pack(), clock.scenarioIndex());
    }
    layOut();
}

void TimelineView::followClock() {
    if (const double time = m_workspace.clock.time();
        m_drag == Drag::None && (time < m_axis.start || time > m_axis.end())) {
        m_axis.start = time - m_axis.span / 8;
        layOut();
    }
    viewport()->update();
}

void TimelineView::zoom(double factor) {
    const double time = m_workspace.clock.time();
    m_axis.zoom(factor, time < m_axis.start || time > m_axis.end() ? m_axis.start + m_axis.span / 2 : time,
                m_workspace.clock.duration());
    layOut();
}

void TimelineView::layOut() {
    const double duration = m_workspace.clock.duration();
    m_axis.left = namesWidth + endMargin;
    m_axis.right = viewport()->width() - endMargin;
    m_axis.zoom(1, m_axis.start, duration);
    const auto steps = [](double seconds) { return static_cast<int>(seconds * scrollStepsPerSecond); };
    horizontalScrollBar()->setRange(0, steps(duration - m_axis.span));
    horizontalScrollBar()->setPageStep(steps(m_axis.span));
    horizontalScrollBar()->setSingleStep(steps(m_axis.span / 20));
    horizontalScrollBar()->setValue(steps(m_axis.start));
    verticalScrollBar()->setRange(0,
                                  laneTops.back() + (laneCount() - FirstRegion) * regionHeight - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height() - laneTops.back());
    verticalScrollBar()->setSingleStep(regionHeight / 3);
    scrollContentsBy(0, 0);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    m_lanes = {};
    viewport()->update();
}

int TimelineView::laneCount() const {
    return FirstRegion + (m_timeline ? static_cast<int>(m_timeline->regions().size()) : 0);
}

QRectF TimelineView::laneAt(int lane) const {
    const bool scrolls = lane >= FirstRegion;
    return QRect(namesWidth,
                 scrolls ? laneTops.back() + (lane - FirstRegion) * regionHeight - verticalScrollBar()->value()
                         : laneTops[lane],
                 viewport()->width() - namesWidth, scrolls ? regionHeight : laneTops[lane + 1] - laneTops[lane]);
}

int TimelineView::laneUnder(QPointF point) const {
    for (int lane = 0; lane < laneCount(); ++lane) {
        if (point.y() < laneAt(lane).bottom()) {
            return lane;
        }
    }
    return -1;
}

QString TimelineView::nameOf(int lane) const {
    const Scenario* scenario = playedScenario(m_workspace);
    const QStringList fixed{"", scenario != nullptr && scenario->replay ? "Log" : "Script", "Play", "Crowd"};
    return lane < FirstRegion || !m_timeline ? fixed.value(lane) : m_timeline->names()[lane - FirstRegion];
}

void TimelineView::drawLanes() {
    m_lanes = QPixmap(viewport()->size() * devicePixelRatio());
    m_lanes.setDevicePixelRatio(devicePixelRatio());
    m_lanes.fill(theme::well);
    if (!m_timeline) {
        return;
    }
    QPainter painter(&m_lanes);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const LanePainter draw(painter, m_axis, *m_timeline);
    // From the bottom, so that the lanes that stay cover those that scroll.
    for (int lane = laneCount() - 1; lane >= 0; --lane) {
        const QRectF box = laneAt(lane);
        if (box.top() > viewport()->height() || box.bottom() < 0) {
            continue;
        }
        painter.fillRect(box, lane == Script ? theme::raised : lane == Ruler ? theme::panel : theme::well);
        lane == Ruler        ? draw.ruler(box)
        : lane == Script     ? draw.script(box, playedScenario(m_workspace), m_workspace.document)
        : lane == Play       ? draw.play(box)
        : lane == Attendance ? draw.attendance(box)
                             : draw.modes(box, m_timeline->regions()[lane - FirstRegion]);
        const QRectF head(0, box.top(), namesWidth, box.height());
        painter.fillRect(head, theme::panel);
        painter.setPen(lane < FirstRegion ? theme::text : theme::dim);
        painter.drawText(head.adjusted(lane < FirstRegion ? 8 : 16, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(nameOf(lane), Qt::ElideMiddle, namesWidth - 20));
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (m_lanes.isNull()) {
        drawLanes();
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_lanes);
    if (!m_timeline) {
        return;
    }
    const MatchClock& clock = m_workspace.clock;
    painter.setPen(theme::dim);
    painter.drawText(QRectF(0, laneTops[Attendance], namesWidth - 6, laneAt(Attendance).height()),
                     Qt::AlignVCenter | Qt::AlignRight, countText(std::lround(m_timeline->attendance(clock.time()))));
    painter.setClipRect(viewport()->rect().adjusted(namesWidth, 0, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto& loop = clock.loop()) {
        painter.fillRect(QRectF(QPointF(m_axis.xOf(loop->low), 0), QPointF(m_axis.xOf(loop->high), laneTops[Script])),
                         theme::loop);
        for (const double end : {loop->low, loop->high}) {
            painter.fillRect(QRectF(m_axis.xOf(end) - 1.5, 0, 3, laneTops[Script]), theme::accent);
            painter.fillRect(QRectF(m_axis.xOf(end) - 0.5, 0, 1, viewport()->height()), theme::accent);
        }
    }
    const double x = m_axis.xOf(clock.time());
    painter.fillRect(QRectF(x - 0.75, 0, 1.5, viewport()->height()), Qt::white);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 7}}));
    if (const Scenario* scenario = playedScenario(m_workspace);
        m_drag == Drag::Event && m_moved && scenario != nullptr) {
        if (const ScriptedEvent* held = scenario->events.find(m_held)) {
            const QRectF tag(m_axis.xOf(held->time) - 30, 1, 60, laneTops[Script] - 2);
            painter.setBrush(theme::selection);
            painter.drawRoundedRect(tag, 3, 3);
            painter.setPen(theme::well);
            painter.drawText(tag, Qt::AlignCenter, clockText(held->time, true));
        }
    }
}

const ScriptedEvent* TimelineView::eventUnder(QPointF point) const {
    const Scenario* scenario = playedScenario(m_workspace);
    if (scenario == nullptr || !laneAt(Script).contains(point)) {
        return nullptr;
    }
    // Of events that overlap, the one drawn on top is meant.
    const auto rank = [&](const ScriptedEvent& event) {
        return std::tuple(event.event != EventKind::Goal, !isNotable(event.event.kind()),
                          std::abs(m_axis.xOf(event.time) - point.x()));
    };
    const ScriptedEvent* found = nullptr;
    for (const ScriptedEvent& event : scenario->events) {
        if (std::get<2>(rank(event)) <= grabPixels && (found == nullptr || rank(event) < rank(*found))) {
            found = &event;
        }
    }
    return found;
}

std::optional<double> TimelineView::loopEndAcross(QPointF point) const {
    if (const auto& loop = m_workspace.clock.loop(); loop && laneAt(Ruler).contains(point)) {
        for (const auto& [end, other] : {std::pair(loop->high, loop->low), {loop->low, loop->high}}) {
            if (std::abs(m_axis.xOf(end) - point.x()) <= grabPixels) {
                return other;
            }
        }
    }
    return std::nullopt;
}

QString TimelineView::describe(QPointF point) const {
    const int lane = laneUnder(point);
    const double time = std::max(0.0, m_axis.timeAt(point.x()));
    if (!m_timeline || point.x() < namesWidth) {
        return nameOf(lane);
    }
    if (const ScriptedEvent* event = eventUnder(point)) {
        return scriptedText(m_workspace.document, *event) + " at " + clockText(event->time, true);
    }
    if (lane == Play) {
        QStringList lines;
        for (const MatchEvent& event : m_timeline->scenario().match.events) {
            if (isNotable(event.kind) && std::abs(m_axis.xOf(event.time) - point.x()) <= grabPixels) {
                lines += clockText(event.time, true) + " " + m_timeline->textOf(event);
            }
        }
        return lines.mid(0, 12).join('\n');
    }
    if (lane == Attendance) {
        const auto count = [&](TeamSide side) { return countText(std::lround(m_timeline->attendance(side, time))); };
        return QString("At %1: %2 home, %3 away and %4 neutral")
            .arg(clockText(time), count(TeamSide::Home), count(TeamSide::Away), count(TeamSide::None));
    }
    return lane >= FirstRegion ? m_timeline->explain(m_timeline->regions()[lane - FirstRegion], time) : QString();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describe(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTip(text), viewport());
    return true;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_moved = false;
    if (m_drag != Drag::None || m_pressed.x() < namesWidth) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        m_drag = Drag::Pan;
        m_anchor = m_axis.start;
    } else if (const auto other = loopEndAcross(m_pressed); other || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_drag = Drag::Loop;
        m_anchor = other.value_or(m_axis.timeAt(m_pressed.x()));
    } else if (const ScriptedEvent* held = eventUnder(m_pressed)) {
        m_drag = Drag::Event;
        m_anchor = held->time;
        m_held = held->id;
        const QString label = "Move " + scriptedText(m_workspace.document, *held);
        m_workspace.document.select(m_held);
        m_workspace.document.beginGesture(label);
    } else {
        m_drag = Drag::Scrub;
        mouseMoveEvent(event);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const double seconds = (point.x() - m_pressed.x()) * m_axis.secondsPerPixel();
    m_moved = m_moved || std::abs(point.x() - m_pressed.x()) >= 3;
    if (m_drag == Drag::None) {
        viewport()->setCursor(eventUnder(point) != nullptr || loopEndAcross(point) ? Qt::SizeHorCursor
                                                                                   : Qt::ArrowCursor);
    } else if (m_drag == Drag::Scrub) {
        m_workspace.clock.seek(m_axis.timeAt(point.x()));
    } else if (m_moved && m_drag == Drag::Pan) {
        m_axis.start = m_anchor - seconds;
        layOut();
    } else if (m_moved && m_drag == Drag::Loop) {
        m_workspace.clock.setLoop(Range{m_anchor, m_axis.timeAt(point.x())});
    } else if (m_moved) {
        m_workspace.document.draft([&](Project& project) {
            grandstand::moveEvent(project, m_held,
                                  std::min(m_anchor + seconds, std::max(m_anchor, m_workspace.clock.duration())));
            return Result<>();
        });
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (const Drag ended = std::exchange(m_drag, Drag::None); ended == Drag::Event) {
        m_workspace.document.endGesture();
    } else if (ended == Drag::Pan && !m_moved && event->button() == Qt::RightButton) {
        offerEvents(event->position());
    }
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ScriptedEvent* chosen = eventUnder(event->position())) {
        m_workspace.clock.seek(chosen->time - leadIn);
    } else if (event->button() == Qt::LeftButton && laneAt(Script).contains(event->position())) {
        offerEvents(event->position());
    }
}

void TimelineView::offerEvents(QPointF point) {
    Document& document = m_workspace.document;
    if (document.viewedPack()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const ScriptedEvent* chosen = eventUnder(point)) {
        menu->addAction(icon("delete"), "Delete " + plainAction(scriptedText(document, *chosen)), this,
                        [&document, id = chosen->id] {
                            document.select(id);
                            removeSelection(document);
                        });
        menu->addSeparator();
    }
    addEventChoices(*menu, m_workspace, std::clamp(m_axis.timeAt(point.x()), 0.0, m_workspace.clock.duration()));
    menu->popup(viewport()->mapToGlobal(point.toPoint()));
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < namesWidth) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const QPointF notches = notchesOf(*event);
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        m_axis.start -= (notches.x() + notches.y()) * m_axis.span / 10;
    } else {
        m_axis.zoom(std::pow(0.75, notches.y()), m_axis.timeAt(event->position().x()), m_workspace.clock.duration());
    }
    layOut();
}

} // namespace grandstand
