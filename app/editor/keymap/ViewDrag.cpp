#include "app/editor/keymap/ViewDrag.h"

#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace grandstand {
namespace {

constexpr double pixelsToHalveDistance = 150;

} // namespace

void ViewDrag::press(const QMouseEvent& event) {
    m_button = event.button();
    m_binding = m_keymap.preset().dragFor(m_button, event.modifiers());
    m_origin = m_last = event.position();
    m_hasMoved = false;
}

std::optional<ViewDrag::Step> ViewDrag::move(const QMouseEvent& event) {
    if (m_button == Qt::NoButton || !event.buttons().testFlag(m_button)) {
        return std::nullopt;
    }
    m_hasMoved = m_hasMoved || (event.position() - m_origin).manhattanLength() >= leastDragPixels;
    if (!m_hasMoved || m_binding == nullptr) {
        return std::nullopt;
    }
    const QPointF by = event.position() - std::exchange(m_last, event.position());
    const double closer = QPointF::dotProduct(by, m_keymap.preset().zoomIn);
    return Step{.motion = m_binding->motion,
                .by = by,
                .zoom = static_cast<float>(std::exp2(-closer / pixelsToHalveDistance)),
                .origin = m_origin};
}

bool ViewDrag::isClick(const QMouseEvent& release) const {
    return release.button() == m_button && !m_hasMoved && !isReserved() &&
           (release.position() - m_origin).manhattanLength() < leastDragPixels;
}

} // namespace grandstand
