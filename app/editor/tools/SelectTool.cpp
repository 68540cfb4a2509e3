#include "app/editor/tools/SelectTool.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/keymap/ViewDrag.h"
#include "app/editor/tools/ViewRules.h"
#include "app/editor/widgets/Theme.h"

#include <QPainter>

namespace grandstand {
namespace {

bool extendsSelection(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

void drawHandle(const OverlayPainter& overlay, const Handle& handle, bool lit) {
    const auto pixel = overlay.projection.pixelOf(handle.at);
    if (!pixel) {
        return;
    }
    QPainter& painter = overlay.painter;
    painter.setPen(QPen(theme::selection, 1.2));
    overlay.line(handle.root, handle.at);
    painter.save();
    painter.translate(*pixel);
    painter.setPen(QPen(theme::well, 1.2));
    painter.setBrush(lit ? QColor(Qt::white) : theme::selection);
    switch (handle.shape) {
    case Handle::Shape::Diamond:
        painter.rotate(45);
        [[fallthrough]];
    case Handle::Shape::Square:
        painter.drawRect(QRectF(-4, -4, 8, 8));
        break;
    case Handle::Shape::Lift:
        painter.drawPolygon(QPolygonF({{0, -7}, {6, 5}, {-6, 5}}));
        break;
    case Handle::Shape::Turn:
        painter.drawEllipse(QPointF(), 6, 6);
        painter.drawEllipse(QPointF(), 1, 1);
        break;
    case Handle::Shape::Disc:
        painter.drawEllipse(QPointF(), 5, 5);
    }
    painter.restore();
}

} // namespace

Tool::Info SelectTool::info() const {
    return {
        "Select and move", "select", Qt::Key_V,
        m_document.viewedPack()
            ? "A pack can be watched, but not edited."
            : "Click to select, and drag the selection or its handles. Shift+click adds, and Shift+drag draws a box. "
              "Double-click for a whole stand.",
        Qt::ArrowCursor};
}

bool SelectTool::isCarried(const Id& id) const {
    const Path path = pathTo(m_document.project(), id);
    if (path.size() < 2 || !viewRulesOf(path).movesWithDrag()) {
        return false;
    }
    return m_document.isSelected(id) || m_document.isSelected(path[1].item->id);
}

void SelectTool::grab(Handle handle) {
    m_document.beginGesture(handle.verb + " " + selectionTitle(m_document));
    m_held = std::move(handle);
}

bool SelectTool::press(const Pointer& pointer) {
    m_pressed = pointer;
    m_held.reset();
    m_reading.clear();
    m_moved = m_clicks = false;
    for (const Handle& handle : handlesOf(m_document, pointer.projection)) {
        if (pointer.isOn(handle.at)) {
            grab(handle);
            return true;
        }
    }
    const Id hit = m_picker.itemAt(pointer);
    m_clicks = true;
    if (pointer.projection.isPlan() && !hit.empty() && !isCarried(hit) && !extendsSelection(pointer)) {
        m_document.select(hit);
    }
    if (isCarried(hit)) {
        const auto seat = m_picker.seatAt(pointer);
        const double height = seat ? seat->seat.position.y + toChest.y : m_document.project().field->level;
        grab(carryingHandle(m_document, atHeight(pointer.placeAt(height), static_cast<float>(height))));
    } else if (pointer.projection.isPlan() || extendsSelection(pointer) || !pointer.dragMovesView) {
        m_document.beginGesture("Select");
    }
    return m_document.inGesture();
}

void SelectTool::click(const Pointer& pointer) {
    const Id hit = m_picker.itemAt(pointer);
    if (!extendsSelection(pointer)) {
        m_document.select(hit);
    } else if (!hit.empty()) {
        m_document.toggle(hit);
    }
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const Path path = pathTo(m_document.project(), m_picker.itemAt(pointer));
    if (path.size() > 2 && !extendsSelection(pointer)) {
        m_document.select(path[1].item->id);
    }
}

void SelectTool::move(const Pointer& pointer) {
    m_moved = m_moved || (m_pressed && pointer.pixelsFrom(m_pressed->pixel) >= leastDragPixels);
    if (m_moved && m_held && m_pressed) {
        const HandleDrag drag{*m_pressed, pointer, Snapping(m_snaps, pointer)};
        m_document.redraft([&, &handle = *m_held](Project& project) {
            return handle.drag(project, drag).map([&](const QString& reading) { m_reading = reading; });
        });
    }
}

void SelectTool::release(const Pointer& pointer) {
    m_document.endGesture();
    if (!m_moved && m_clicks) {
        click(pointer);
    } else if (m_moved && !m_held && m_pressed) {
        std::vector<Id> ids =
            m_picker.itemsWithin(pointer.projection, QRectF(m_pressed->pixel, pointer.pixel).normalized());
        if (extendsSelection(pointer)) {
            std::erase_if(ids, [&](const Id& id) { return m_document.isSelected(id); });
            ids.insert(ids.begin(), m_document.selected().begin(), m_document.selected().end());
        }
        m_document.selectAll(ids);
    }
}

void SelectTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    QString tag = busy ? m_reading : QString();
    for (const Handle& handle : handlesOf(m_document, overlay.projection)) {
        const bool lit = !busy && pointer != nullptr && pointer->isOn(handle.at);
        drawHandle(overlay, handle, lit);
        tag = lit ? handle.verb : tag;
    }
    if (pointer != nullptr && !tag.isEmpty()) {
        overlay.tag(pointer->pixel, tag);
    }
    if (pointer != nullptr && busy && !m_held && m_pressed) {
        overlay.painter.setPen(QPen(theme::accent, 1));
        overlay.painter.setBrush(QColor(88, 166, 255, 45));
        overlay.painter.drawRect(QRectF(m_pressed->pixel, pointer->pixel).normalized());
    }
}

} // namespace grandstand
