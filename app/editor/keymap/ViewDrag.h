#pragma once

#include "app/editor/keymap/Keymap.h"

#include <optional>

class QMouseEvent;

namespace grandstand {

/// A press that moves less than this is a click.
inline constexpr double leastDragPixels = 4;

/// Turns a view's mouse events into the motions that the keymap gives them.
class ViewDrag {
public:
    struct Step {
        ViewMotion motion = ViewMotion::Orbit;
        /// In pixels.
        QPointF by;
        /// What a zoom multiplies the distance by.
        float zoom = 1;
        /// Where the button went down.
        QPointF origin;
    };

    explicit ViewDrag(const Keymap& keymap) : m_keymap(keymap) {}

    void press(const QMouseEvent& event);
    /// Gives nothing until the mouse has moved further than a click may, nor for a button that moves no view.
    std::optional<Step> move(const QMouseEvent& event);

    /// Whether the last press had a modifier that keeps it for moving the view, so that no tool or menu gets it.
    bool isReserved() const { return m_binding != nullptr && m_binding->modifiers != Qt::NoModifier; }
    /// Whether the mouse has moved further than a click may since the last press.
    bool hasMoved() const { return m_hasMoved; }
    /// Whether `release` ends a press that neither moved nor was reserved.
    bool isClick(const QMouseEvent& release) const;

private:
    const Keymap& m_keymap;
    const DragBinding* m_binding = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_origin;
    QPointF m_last;
    bool m_hasMoved = false;
};

} // namespace grandstand
