#include "app/editor/camera/FlyKeys.h"

#include "app/editor/widgets/WheelNotches.h"

#include <QKeyEvent>
#include <QWidget>

namespace grandstand {
namespace {

/// Rightwards, upwards and backwards.
glm::vec3 thrustOf(int key) {
    const auto along = [key](std::initializer_list<int> plus, std::initializer_list<int> minus) {
        return static_cast<float>(std::ranges::count(plus, key) - std::ranges::count(minus, key));
    };
    return {along({Qt::Key_D, Qt::Key_Right}, {Qt::Key_A, Qt::Key_Left}),
            along({Qt::Key_E, Qt::Key_PageUp}, {Qt::Key_Q, Qt::Key_PageDown}),
            along({Qt::Key_S, Qt::Key_Down}, {Qt::Key_W, Qt::Key_Up})};
}

} // namespace

FlyKeys::FlyKeys(QWidget& widget, const Keymap& keymap, float speed, MoveView moveView)
    : QObject(&widget), m_keymap(keymap), m_speed(speed), m_moveView(std::move(moveView)) {
    constexpr int tickerMilliseconds = 16;
    widget.installEventFilter(this);
    m_ticker.setInterval(tickerMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        constexpr float longestStep = 0.25F;
        const float seconds = static_cast<float>(m_sinceTick.restart()) / 1000;
        m_keys.isEmpty() || !isFlying() ? m_ticker.stop() : advance(std::min(seconds, longestStep));
    });
}

void FlyKeys::advance(float seconds) {
    glm::vec3 thrust(0);
    for (const int key : std::as_const(m_keys)) {
        thrust += thrustOf(key);
    }
    m_moveView([&](View& view) {
        const glm::vec3 step =
            (view.axes()[0] * thrust.x + worldUp * thrust.y + view.axes()[2] * thrust.z) * m_speed * seconds;
        view.eye += step;
        view.target += step;
    });
}

bool FlyKeys::takeKey(QKeyEvent& event) {
    const int key = event.key();
    const bool steers = isFlying() && thrustOf(key) != glm::vec3(0) && !event.modifiers().testFlag(Qt::ControlModifier);
    // A key that is still down when the flight ends must not repeat as a shortcut.
    if (!steers && !m_keys.contains(key)) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat()) {
        return true;
    }
    if (event.type() == QEvent::KeyRelease) {
        m_keys.remove(key);
    } else if (steers) {
        // A tap may be over before the next tick.
        constexpr float tapSeconds = 0.04F;
        m_keys.insert(key);
        m_hasFlown = true;
        advance(tapSeconds);
        m_sinceTick.start();
        m_ticker.start();
    }
    return true;
}

bool FlyKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (const DragBinding* drag = m_keymap.preset().dragFor(mouse.button(), mouse.modifiers());
            drag != nullptr && drag->motion == ViewMotion::Fly) {
            m_heldButton = mouse.button();
            m_hasFlown = false;
        }
        return false;
    }
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() != m_heldButton) {
            return false;
        }
        m_heldButton = Qt::NoButton;
        return m_hasFlown;
    case QEvent::Wheel:
        if (isFlying()) {
            constexpr float slowest = 1;
            constexpr float fastest = 200;
            constexpr float speedPerNotch = 1.25F;
            const auto notches = static_cast<float>(notchesOf(*static_cast<QWheelEvent*>(event)).y());
            m_speed = std::clamp(m_speed * std::pow(speedPerNotch, notches), slowest, fastest);
            m_hasFlown = true;
        }
        return isFlying();
    case QEvent::FocusOut:
        m_keys.clear();
        m_heldButton = Qt::NoButton;
        return false;
    default:
        return false;
    }
}

} // namespace grandstand
