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
    const int wide = std::min(fontMetrics().size(0, message).width() + 40, parentWidget()->width() - 40);
    QRect place((parentWidget()->width() - wide) / 2, 42, wide, heightForWidth(wide));
    if (m_neighbour != nullptr && m_neighbour->isVisible()) {
        const QRect taken(m_neighbour->mapTo(parentWidget(), QPoint()), m_neighbour->size());
        place.moveTop(place.intersects(taken) ? taken.bottom() + 8 : place.top());
    }
    setGeometry(place);
    show();
    raise();
    constexpr int millisecondsALetter = 90;
    m_timer.start(std::max(good ? 5000 : 10000, millisecondsALetter * static_cast<int>(message.size())));
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace grandstand
