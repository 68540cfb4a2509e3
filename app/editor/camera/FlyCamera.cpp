#include "app/editor/camera/FlyCamera.h"

#include "app/editor/camera/FlyKeys.h"
#include "app/editor/widgets/Controls.h"

#include <QKeyEvent>
#include <QWidget>

namespace grandstand {

FlyCamera::FlyCamera(Workspace& workspace, Viewpoint& viewpoint, QWidget& view)
    : QObject(&view), toggle(makeAction(this, "fly", "Free flight", {}, Qt::SHIFT | Qt::Key_F)), m_viewpoint(viewpoint),
      m_view(view) {
    const QString help =
        "W, A, S and D fly, Q and E sink and climb, a drag looks round, and the wheel sets the speed. Escape lands.";
    toggle->setCheckable(true);
    toggle->setStatusTip(help);
    constexpr float metresASecond = 15;
    auto* keys = new FlyKeys(view, workspace.keymap, metresASecond, std::bind_front(&Viewpoint::move, &viewpoint));
    view.installEventFilter(this);
    connect(toggle, &QAction::toggled, this, [this, &workspace, keys, help](bool on) {
        keys->setFreeFlight(on);
        if (on) {
            m_view.setFocus();
            emit workspace.document.told(help);
        }
    });
}

bool FlyCamera::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!toggle->isChecked()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return false;
        }
        toggle->setChecked(false);
        return true;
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
    default:
        return false;
    }
}

} // namespace grandstand
