#include "app/editor/widgets/Notice.h"

#include <QStyle>

namespace grandstand {

Notice::Notice(QWidget* parent) : QLabel(parent) {
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::tell(const QString& message, bool good) {
    setProperty("role", good ? "good" : "bad");
    style()->polish(this);
    setText(message);
    const int room = m_neighbour != nullptr && m_neighbour->isVisible()
                         ? std::max(m_neighbour->mapTo(parentWidget(), QPoint()).x(), 240)
                         : parentWidget()->width();
    const int wide = std::min(fontMetrics().horizontalAdvance(message) + 40, room - 40);
    setGeometry((room - wide) / 2, 42, wide, heightForWidth(wide));
    show();
    raise();
    m_timer.start(good ? 5000 : 10000);
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace grandstand
