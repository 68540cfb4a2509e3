#include "app/editor/tools/ToolInput.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace grandstand {

ToolInput::ToolInput(QWidget& view, Toolbox& toolbox, std::function<ViewProjection()> projection, QString navigation)
    : QObject(&view), m_view(view), m_toolbox(toolbox), m_projection(std::move(projection)),
      m_navigation(std::move(navigation)) {
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::ClickFocus);
    view.installEventFilter(this);
    view.installEventFilter(&toolbox);
    connect(&toolbox, &Toolbox::changed, this, &ToolInput::showTool);
    showTool();
}

void ToolInput::showTool() {
    const Tool::Info info = m_toolbox.tool().info();
    if (const QString hint = info.hint + " " + m_navigation; hint != m_view.statusTip()) {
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
    const Pointer pointer{m_projection(), event.position(), event.modifiers()};
    const bool left = event.button() == Qt::LeftButton;
    m_hover = event.position();
    if (event.type() == QEvent::MouseMove) {
        const QPointF by = event.position() - m_last;
        if (event.buttons() == Qt::NoButton || (m_taken && event.buttons() == Qt::LeftButton)) {
            m_toolbox.move(pointer);
        } else if (m_dragged || by.manhattanLength() >= 4) {
            m_dragged = true;
            m_last = event.position();
            emit dragged(by, event.buttons());
        }
    } else if (event.type() != QEvent::MouseButtonRelease) {
        m_last = event.position();
        m_dragged = false;
        if (left && event.type() == QEvent::MouseButtonDblClick) {
            m_taken = true;
            m_toolbox.doubleClick(pointer);
        } else if (left) {
            m_taken = !event.modifiers().testFlag(Qt::AltModifier) && m_toolbox.press(pointer);
        }
    } else if (left && m_taken) {
        m_toolbox.release(pointer);
    } else if (left && !m_dragged) {
        m_toolbox.click(pointer);
    }
    if (left && event.type() == QEvent::MouseButtonRelease && !m_dragged && pointer.pixelsFrom(m_last) < 4) {
        emit clicked(pointer);
    }
    if (event.button() == Qt::RightButton && event.type() == QEvent::MouseButtonRelease && !m_dragged) {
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
