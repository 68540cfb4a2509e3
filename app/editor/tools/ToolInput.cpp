#include "app/editor/tools/ToolInput.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace grandstand {

ToolInput::ToolInput(QWidget& view, Toolbox& toolbox, const Keymap& keymap, std::function<ViewProjection()> projection,
                     NavigationHint navigationHint)
    : QObject(&view), m_view(view), m_toolbox(toolbox), m_projection(std::move(projection)), m_keymap(keymap),
      m_navigationHint(navigationHint), m_drag(keymap) {
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::ClickFocus);
    view.installEventFilter(this);
    view.installEventFilter(&toolbox);
    connect(&toolbox, &Toolbox::changed, this, &ToolInput::showTool);
    connect(&keymap, &Keymap::changed, this, &ToolInput::showTool);
    showTool();
}

void ToolInput::showTool() {
    const Tool::Info info = m_toolbox.tool().info();
    if (const QString hint = info.hint + " " + m_navigationHint(m_keymap.preset()); hint != m_view.statusTip()) {
        m_view.setCursor(info.cursor);
        m_view.setStatusTip(hint);
        if (m_view.underMouse()) {
            QStatusTipEvent tip(hint);
            QCoreApplication::sendEvent(&m_view, &tip);
        }
    }
    emit changed();
}

void ToolInput::draw(QPainter& painter) const {
    const ViewProjection projection = m_projection();
    m_toolbox.draw(OverlayPainter(painter, projection),
                   m_hover ? std::optional(Pointer{projection, *m_hover}) : std::nullopt);
}

void ToolInput::takeMouse(const QMouseEvent& event) {
    const Pointer pointer{.projection = m_projection(),
                          .pixel = event.position(),
                          .modifiers = event.modifiers(),
                          .dragMovesView = m_keymap.preset().dragFor(Qt::LeftButton, {}) != nullptr};
    const bool left = event.button() == Qt::LeftButton;
    m_hover = event.position();
    if (event.type() == QEvent::MouseMove) {
        if (event.buttons() == Qt::NoButton || (m_taken && event.buttons() == Qt::LeftButton)) {
            m_toolbox.move(pointer);
        } else if (const auto step = m_drag.move(event)) {
            emit dragged(*step);
        }
    } else if (event.type() != QEvent::MouseButtonRelease) {
        m_drag.press(event);
        if (left && event.type() == QEvent::MouseButtonDblClick && !m_drag.isReserved()) {
            m_taken = true;
            m_toolbox.doubleClick(pointer);
        } else if (left) {
            m_taken = !m_drag.isReserved() && m_toolbox.press(pointer);
        }
    } else if (left) {
        const bool isClick = m_drag.isClick(event);
        if (m_taken) {
            m_toolbox.release(pointer);
        } else if (isClick) {
            m_toolbox.click(pointer);
        }
        if (isClick) {
            emit clicked(pointer);
        }
    } else if (event.button() == Qt::RightButton && event.buttons() == Qt::NoButton && m_drag.isClick(event)) {
        emit menuWanted(pointer);
    }
    emit changed();
}

bool ToolInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        takeMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Leave:
        m_hover.reset();
        emit changed();
        return false;
    default:
        return false;
    }
}

} // namespace grandstand
