#include "app/editor/paint/PaintTools.h"

#include "app/editor/widgets/Text.h"

#include <QPainter>

namespace grandstand {
namespace {

bool shifted(const Pointer& pointer) {
    return pointer.modifiers.testFlag(Qt::ShiftModifier);
}

void useWhiteInk(QPainter& painter) {
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(255, 255, 255, 35));
}

} // namespace

bool PaintTool::begin(bool erases) {
    const Layer* layer = m_activePaint.layer();
    m_value = erases ? "" : m_activePaint.value();
    if (layer == nullptr) {
        emit m_document.refused("Sightlines follow from the rows. Choose another layer to paint.");
    } else if (!erases && m_value.empty()) {
        emit m_document.refused("There is no region to paint with. Add one from the Add menu.");
    } else {
        m_document.beginGesture(erases ? "Erase " + qt(layer->label).toLower()
                                       : "Paint " + m_map.swatchOf(m_value).label);
    }
    return m_document.inGesture();
}

void PaintTool::paint(const SeatChoice& choice) {
    // Each step scatters differently, so that going over a place again adds to it.
    const auto seed = static_cast<std::uint32_t>(m_document.history().position());
    m_document.draft([&](Project& project) {
        paintSeats(project, scattered(choice, m_activePaint.settings.scatter / 100.0, seed), *m_activePaint.layer(),
                   m_value);
        return Result<>();
    });
}

Tool::Info BrushTool::info() const {
    if (m_erases) {
        return {.name = "Eraser",
                .icon = "erase",
                .shortcut = Qt::Key_E,
                .hint = "Drag over seats to wipe this layer's paint from them."};
    }
    return {.name = "Brush",
            .icon = "paint",
            .shortcut = Qt::Key_P,
            .hint = "Drag over seats to paint them. Shift erases."};
}

std::optional<glm::vec3> BrushTool::centerAt(const Pointer& pointer) const {
    if (pointer.projection.isPlan()) {
        return atHeight(pointer.placeAt(0), 0);
    }
    const auto hit = m_picker.seatAt(pointer);
    return hit ? std::optional(hit->seat.position) : std::nullopt;
}

bool BrushTool::press(const Pointer& pointer) {
    m_last.reset();
    if (begin(m_erases || shifted(pointer))) {
        move(pointer);
    }
    return true;
}

void BrushTool::move(const Pointer& pointer) {
    const std::optional<glm::vec3> last = std::exchange(m_last, centerAt(pointer));
    if (m_last) {
        const glm::vec3 from = last.value_or(*m_last);
        Stroke stroke{inPlan(from), inPlan(*m_last), static_cast<float>(m_activePaint.settings.size / 2)};
        if (!pointer.projection.isPlan()) {
            stroke.heights = glm::vec2(from.y, m_last->y);
        }
        paint(seatsUnder(stroke));
    }
}

void BrushTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    if (const auto center = pointer != nullptr ? centerAt(*pointer) : std::nullopt) {
        useWhiteInk(overlay.painter);
        overlay.ring(*center + toChest, m_activePaint.settings.size / 2);
    }
}

Tool::Info LassoTool::info() const {
    return {.name = "Lasso",
            .icon = "lasso",
            .shortcut = Qt::Key_O,
            .hint = "Draw a loop round seats to paint them. Shift erases."};
}

bool LassoTool::press(const Pointer& pointer) {
    m_loop = {pointer.pixel};
    begin(shifted(pointer));
    return true;
}

void LassoTool::release(const Pointer& pointer) {
    const auto isHidden = m_picker.hiddenFrom(pointer.projection);
    const QRectF box = m_loop.boundingRect();
    paint({.takes = [&](const Block&, const Seat& seat) {
        const glm::vec3 chest = seat.position + toChest;
        const auto pixel = pointer.projection.pixelOf(chest);
        return pixel && box.contains(*pixel) && m_loop.containsPoint(*pixel, Qt::WindingFill) &&
               !isHidden(chest + 0.5F * worldUp);
    }});
    m_document.endGesture();
}

void LassoTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    if (busy && pointer != nullptr) {
        useWhiteInk(overlay.painter);
        overlay.painter.drawPolygon(m_loop, Qt::WindingFill);
    }
}

Tool::Info FillTool::info() const {
    return {.name = "Fill",
            .icon = "fill",
            .shortcut = Qt::Key_G,
            .hint = "Click or drag to paint whole rows, blocks or stands, as chosen in the Paint panel. Shift erases."};
}

bool FillTool::press(const Pointer& pointer) {
    if (begin(shifted(pointer))) {
        move(pointer);
    }
    return true;
}

void FillTool::move(const Pointer& pointer) {
    if (const auto hit = m_picker.seatAt(pointer)) {
        paint(seatsBeside(*hit->stand, *hit->block, hit->seat, m_activePaint.settings.scope));
    }
}

void FillTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    const auto hit = pointer != nullptr ? m_picker.seatAt(*pointer) : std::nullopt;
    if (!hit) {
        return;
    }
    useWhiteInk(overlay.painter);
    const FillScope scope = m_activePaint.settings.scope;
    const SeatChoice choice = seatsBeside(*hit->stand, *hit->block, hit->seat, scope);
    for (const Block& block : hit->stand->blocks) {
        if (isOutOfReach(*hit->stand, block) || !choice.reaches(*hit->stand, block)) {
            continue;
        }
        if (scope != FillScope::Row) {
            overlay.loop(rimOf(block));
            continue;
        }
        std::vector<Seat> row = layOutSeats(block, SeatSet::All).seats;
        std::erase_if(row, [&](const Seat& seat) { return !choice.takes(block, seat); });
        for (std::size_t index = 1; index < row.size(); ++index) {
            overlay.line(row[index - 1].position + toChest, row[index].position + toChest);
        }
    }
}

Tool::Info EyedropperTool::info() const {
    return {.name = "Eyedropper",
            .icon = "picker",
            .shortcut = Qt::Key_I,
            .hint = "Click a seat to paint with what it has."};
}

std::optional<std::string> EyedropperTool::valueUnder(const Pointer& pointer) const {
    const Layer* layer = m_activePaint.layer();
    const auto hit = layer != nullptr ? m_picker.seatAt(pointer) : std::nullopt;
    return hit ? std::optional(valueAt(*hit->block, *layer, hit->seat.row, hit->seat.column)) : std::nullopt;
}

void EyedropperTool::click(const Pointer& pointer) {
    if (const auto value = valueUnder(pointer); value && !value->empty()) {
        m_activePaint.choose(*value);
        m_picked();
    }
}

void EyedropperTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    constexpr int longestLabel = 40;
    if (const auto value = pointer != nullptr ? valueUnder(*pointer) : std::nullopt) {
        overlay.tag(pointer->pixel, m_map.swatchOf(*value).label.left(longestLabel));
    }
}

} // namespace grandstand
