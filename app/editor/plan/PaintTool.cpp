#include "app/editor/plan/PaintTool.h"

#include "app/editor/plan/PlanDrawing.h"
#include "app/editor/widgets/Text.h"
#include "core/edit/Painting.h"

#include <QPainter>

namespace grandstand {

PlanTool::About PaintTool::about() const {
    if (m_erases) {
        return {"Erase paint", "erase", Qt::Key_E, "Drag over seats to give them back to their block's own region."};
    }
    return {"Paint region", "paint", Qt::Key_P, "Drag over seats to put them in the region chosen under the plan."};
}

void PaintTool::press(const Pointer& pointer) {
    const Region* region = m_document.project().regions.find(m_brush.region);
    if (region == nullptr && !m_erases) {
        emit m_document.refused("There is no region to paint with. Add one from the Add menu.");
        return;
    }
    m_document.beginGesture(m_erases ? "Erase paint" : "Paint " + qt(region->name));
    m_last = pointer.place;
    drag(pointer);
}

void PaintTool::drag(const Pointer& pointer) {
    const Stroke stroke{std::exchange(m_last, pointer.place), pointer.place, static_cast<float>(m_brush.radius)};
    m_document.draft([&](Project& project) {
        paintSeats(project, stroke, m_erases ? Id() : m_brush.region);
        return Result<>();
    });
}

void PaintTool::drawHover(QPainter& painter, const Pointer& pointer) const {
    painter.setPen(hairline(Qt::white, 1.5));
    painter.setBrush(QColor(255, 255, 255, 35));
    painter.drawEllipse(qt(pointer.place), m_brush.radius, m_brush.radius);
}

} // namespace grandstand
