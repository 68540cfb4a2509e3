#include "app/editor/plan/PlanView.h"

#include "app/editor/plan/PlanDrawing.h"
#include "app/editor/plan/PlanShapes.h"
#include "app/editor/widgets/Theme.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace grandstand {

PlanView::PlanView(Workspace& workspace) : m_document(workspace.document), m_models(workspace.baking) {
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(200, 140);
    connect(&m_document, &Document::replaced, this, &PlanView::fit);
    connect(&m_document, &Document::changed, this, &PlanView::redraw);
    connect(&m_document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&m_models, &ModelMap::changed, this, [this] { m_fitted && !m_document.inGesture() ? fit() : redraw(); });
}

void PlanView::setTool(PlanTool& tool) {
    m_document.cancelGesture();
    m_tool = &tool;
    setCursor(tool.about().cursor);
    setStatusTip(tool.about().hint + " Right-drag pans, and scrolling zooms.");
    if (underMouse()) {
        QStatusTipEvent tip(statusTip());
        QCoreApplication::sendEvent(this, &tip);
    }
    update();
}

void PlanView::fit() {
    const QRectF extent = extentOf(m_document.project(), width() > 450) | m_models.area();
    m_center = placeOf(extent.center());
    m_pixelsPerMetre = 0.95 * std::min(width() / extent.width(), height() / extent.height());
    m_fitted = true;
    redraw();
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
        drawPlan(painter, m_document.project(), m_models);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawn);
    drawScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform());
    drawSelection(painter, m_document.selectedPath());
    if (m_hover) {
        m_tool->drawHover(painter, *m_hover);
    }
}

void PlanView::drawScale(QPainter& painter) const {
    const double room = 60 / m_pixelsPerMetre;
    const double decade = std::pow(10, std::floor(std::log10(room)));
    const double metres = decade * (room >= 5 * decade ? 5 : room >= 2 * decade ? 2 : 1);
    painter.setPen(theme::dim);
    painter.drawLine(QLineF(6, height() - 5, 6 + metres * m_pixelsPerMetre, height() - 5));
    painter.drawText(6, height() - 9, QString::number(metres) + " m");
}

void PlanView::resizeEvent(QResizeEvent* /*event*/) {
    m_fitted ? fit() : redraw();
}

Pointer PlanView::pointerOf(const QSinglePointEvent& event) const {
    const glm::dvec2 place = placeOf(transform().inverted().map(event.position()));
    return {glm::clamp(place, -4000.0, 4000.0), 8 / m_pixelsPerMetre, event.modifiers()};
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    m_last = event->position();
    if (event->button() == Qt::LeftButton) {
        m_tool->press(pointerOf(*event));
    }
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event) {
    m_last = event->position();
    if (event->button() == Qt::LeftButton) {
        m_tool->doubleClick(pointerOf(*event));
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_last, event->position());
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        m_center -= placeOf(moved) / m_pixelsPerMetre;
        m_fitted = false;
        redraw();
    } else if (event->buttons() == Qt::LeftButton && m_document.inGesture()) {
        m_tool->drag(pointerOf(*event));
    }
    m_hover = pointerOf(*event);
    update();
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_document.endGesture();
    }
}

void PlanView::wheelEvent(QWheelEvent* event) {
    const glm::dvec2 anchor = pointerOf(*event).place;
    m_pixelsPerMetre = std::clamp(m_pixelsPerMetre * std::pow(1.25, event->angleDelta().y() / 120.0), 0.02, 80.0);
    m_center += anchor - pointerOf(*event).place;
    m_fitted = false;
    redraw();
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

} // namespace grandstand
