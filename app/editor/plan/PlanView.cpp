#include "app/editor/plan/PlanView.h"

#include "app/editor/keymap/MouseHints.h"
#include "app/editor/models/BareSeatingMarks.h"
#include "app/editor/models/ReloadMarks.h"
#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/ProblemLocation.h"
#include "app/editor/tools/ViewRules.h"
#include "app/editor/viewrules/PlanShapes.h"
#include "app/editor/widgets/Theme.h"
#include "app/editor/widgets/WheelNotches.h"

#include <QPainter>
#include <QWheelEvent>

namespace grandstand {

PlanView::PlanView(Workspace& workspace, Toolbox& toolbox, const SeatColors& seats)
    : m_document(workspace.document), m_toolbox(toolbox), m_seats(seats), m_bare(workspace.bare),
      m_keymap(workspace.keymap), m_problem(workspace.selectedProblem),
      m_input(new ToolInput(*this, toolbox, m_keymap, [this] { return ViewProjection(transform()); }, planHint)) {
    setObjectName("planView");
    setMinimumSize(200, 140);
    connect(&m_document, &Document::replaced, this, &PlanView::fit);
    connect(&m_document, &Document::changed, this, &PlanView::follow);
    connect(&m_document, &Document::addedSeatsChanged, this, qOverload<>(&QWidget::update));
    connect(&m_problem, &SelectedProblem::framingWanted, this,
            [this, &workspace] { frame(locationOfSelectedProblem(workspace).bounds); });
    connect(&models(), &ModelPlanImage::changed, this, &PlanView::follow);
    connect(&seats, &SeatColors::changed, this, &PlanView::redraw);
    connect(m_input, &ToolInput::changed, this, qOverload<>(&QWidget::update));
    connect(m_input, &ToolInput::dragged, this, &PlanView::moveView);
}

void PlanView::moveView(const ViewDrag::Step& step) {
    if (step.motion == ViewMotion::Zoom) {
        magnifyAt(step.origin, 1 / step.zoom);
        return;
    }
    // A plan cannot turn, so every other drag pans it.
    m_center -= placeOf(step.by) / m_pixelsPerMetre;
    m_fitted = false;
    redraw();
}

QString PlanView::emptyText() const {
    const QString key = keysText(m_keymap.keysOf("Tools/Draw straight stand"));
    return "Build a bowl, " + (key.isEmpty() ? QString() : "press " + key + " and drag to ") +
           "draw a stand, or drop in a model.";
}

QRectF PlanView::extent() const {
    QRectF whole = models().area();
    for (const ViewRules* rules : allViewRules()) {
        whole |= rules->extentInPlan(m_document.project());
    }
    return whole;
}

void PlanView::fit() {
    constexpr double filledShare = 0.95;
    const QRectF ground = extent();
    m_center = placeOf(ground.center());
    m_pixelsPerMetre = filledShare * std::min(width() / ground.width(), height() / ground.height());
    m_fitted = true;
    redraw();
}

void PlanView::frame(const Bounds& bounds) {
    constexpr double framedShare = 0.9;
    if (!bounds.empty()) {
        constexpr double surroundings = 10;
        const glm::dvec2 size = placeOf(glm::dvec3(bounds.high - bounds.low)) + surroundings;
        m_center = placeOf(glm::dvec3(bounds.center()));
        m_pixelsPerMetre = framedShare * std::min(width() / size.x, height() / size.y);
        m_fitted = false;
        redraw();
    }
}

void PlanView::follow() {
    // The plan holds still under a tool.
    m_fitted && !m_toolbox.isBusy() && !QRectF(rect()).contains(transform().mapRect(extent())) ? fit() : redraw();
}

QTransform PlanView::transform() const {
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_pixelsPerMetre, m_pixelsPerMetre)
        .translate(-m_center.x, -m_center.y);
}

void PlanView::redraw() {
    m_drawn = {};
    update();
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    if (m_drawn.isNull()) {
        m_drawn = QPixmap(size() * devicePixelRatio());
        m_drawn.setDevicePixelRatio(devicePixelRatio());
        m_drawn.fill(theme::well);
        QPainter painter(&m_drawn);
        painter.setTransform(transform());
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        for (const ViewRules* rules : allViewRules()) {
            painter.save();
            rules->drawInPlan(painter, {.project = m_document.project(), .models = models(), .seats = m_seats});
            painter.restore();
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawn);
    drawScale(painter);
    if (const Project& project = m_document.project();
        project.stands.empty() && project.models.empty() && project.trees.empty()) {
        painter.drawText(rect().adjusted(8, 6, -8, 0), Qt::AlignHCenter | Qt::TextWordWrap, emptyText());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform());
    for (const ViewRules* rules : allViewRules()) {
        painter.setPen(hairline(theme::selection, theme::selectionWidth));
        rules->markSelectedInPlan(painter, m_document);
    }
    painter.resetTransform();
    drawBareMarks({painter, ViewProjection(transform())}, m_bare);
    drawReloadMarks({painter, ViewProjection(transform())}, m_document);
    drawSeatsAtFault({painter, ViewProjection(transform())}, m_problem);
    m_input->draw(painter);
}

void PlanView::drawScale(QPainter& painter) const {
    constexpr int longestBarPixels = 60;
    constexpr QColor scaleBackground(23, 25, 29, 215);
    const double room = longestBarPixels / m_pixelsPerMetre;
    const double decade = std::pow(10, std::floor(std::log10(room)));
    const double metres = decade * (room >= 5 * decade ? 5 : room >= 2 * decade ? 2 : 1);
    const QString label = QString::number(metres) + " m";
    const double length = metres * m_pixelsPerMetre;
    const double wide = std::max<double>(length, fontMetrics().horizontalAdvance(label));
    painter.fillRect(QRectF(0, height() - 24, wide + 12, 24), scaleBackground);
    painter.setPen(theme::dim);
    painter.drawLine(QLineF(6, height() - 5, 6 + length, height() - 5));
    painter.drawText(6, height() - 9, label);
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    m_fitted ? fit() : redraw();
}

void PlanView::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.25;
    magnifyAt(event->position(), std::pow(zoomPerNotch, notchesOf(*event).y()));
}

void PlanView::magnifyAt(QPointF pixel, double factor) {
    constexpr double leastPixelsPerMetre = 0.02;
    constexpr double mostPixelsPerMetre = 80.0;
    const auto underMouse = [&] { return placeOf(transform().inverted().map(pixel)); };
    const glm::dvec2 anchor = underMouse();
    m_pixelsPerMetre = std::clamp(m_pixelsPerMetre * factor, leastPixelsPerMetre, mostPixelsPerMetre);
    m_center += anchor - underMouse();
    m_fitted = false;
    redraw();
}

} // namespace grandstand
