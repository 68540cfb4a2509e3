#pragma once

#include "app/editor/keymap/Keymap.h"
#include "core/runtime/drawing/View.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

#include <functional>

class QKeyEvent;

namespace grandstand {

/// Flies a view with W, A, S, D, Q and E, at a speed that the wheel sets. It does so in free flight, and while the
/// keymap's button for flying is held.
class FlyKeys : public QObject {
public:
    /// Does a motion to the view.
    using MoveView = std::function<void(const std::function<void(View&)>&)>;

    /// It becomes a child of `widget`. `speed` is in metres a second.
    FlyKeys(QWidget& widget, const Keymap& keymap, float speed, MoveView moveView);

    void setFreeFlight(bool on) { m_freeFlight = on; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isFlying() const { return m_freeFlight || m_heldButton != Qt::NoButton; }
    bool takeKey(QKeyEvent& event);
    void advance(float seconds);

    const Keymap& m_keymap;
    float m_speed;
    MoveView m_moveView;
    bool m_freeFlight = false;
    Qt::MouseButton m_heldButton = Qt::NoButton;
    /// Whether the keys or the wheel were used since the button went down, which is then no click.
    bool m_hasFlown = false;
    QSet<int> m_keys;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace grandstand
