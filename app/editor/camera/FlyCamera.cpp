#include "app/editor/camera/FlyCamera.h"

#include "app/editor/widgets/Controls.h"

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

FlyCamera::FlyCamera(Document& document, Viewpoint& viewpoint, QWidget& view)
    : QObject(&view), toggle(makeAction(this, "fly", "Free flight", {}, Qt::SHIFT | Qt::Key_F)), m_viewpoint(viewpoint),
      m_view(view) {
    const QString help =
        "W, A, S and D fly, Q and E sink and climb, a drag looks round, and the wheel sets the speed. Escape lands.";
    toggle->setCheckable(true);
    toggle->setStatusTip(help);
    view.installEventFilter(this);
    connect(toggle, &QAction::toggled, this, [this, &document, help](bool on) {
        m_keys.clear();
        if (on) {
            m_view.setFocus();
            emit document.told(help);
        }
    });
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        const float seconds = static_cast<float>(m_sinceTick.restart()) / 1000;
        m_keys.isEmpty() ? m_ticker.stop() : advance(std::min(seconds, 0.25F));
    });
}

void FlyCamera::advance(float seconds) {
    glm::vec3 thrust(0);
    for (const int key : std::as_const(m_keys)) {
        thrust += thrustOf(key);
    }
    m_viewpoint.move([&](View& view) {
        const glm::vec3 step =
            (view.axes()[0] * thrust.x + worldUp * thrust.y + view.axes()[2] * thrust.z) * m_speed * seconds;
        view.eye += step;
        view.target += step;
    });
}

bool FlyCamera::takeKey(QKeyEvent& event) {
    const int key = event.key();
    if ((key != Qt::Key_Escape && thrustOf(key) == glm::vec3(0)) || event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat()) {
        return true;
    }
    if (key == Qt::Key_Escape) {
        toggle->setChecked(false);
    } else if (event.type() == QEvent::KeyRelease) {
        m_keys.remove(key);
    } else {
        m_keys.insert(key);
        // A tap may be over before the next tick.
        advance(0.04F);
        m_sinceTick.start();
        m_ticker.start();
    }
    return true;
}

bool FlyCamera::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!toggle->isChecked()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const QPointF by = mouse.position() - std::exchange(m_mouse, mouse.position());
        if (event->type() == QEvent::MouseMove && mouse.buttons() != Qt::NoButton) {
            m_viewpoint.lookRound(glm::vec2(-by.x(), by.y()) / static_cast<float>(m_view.height()));
        }
        return true;
    }
    case QEvent::Wheel:
        m_speed = std::clamp(
            m_speed * std::pow(1.25F, static_cast<float>(static_cast<QWheelEvent*>(event)->angleDelta().y()) / 120),
            1.0F, 200.0F);
        return true;
    case QEvent::FocusOut:
        m_keys.clear();
        return false;
    default:
        return false;
    }
}

} // namespace grandstand
