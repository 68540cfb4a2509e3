#include "app/editor/forms/NumberField.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/base/Text.h"

#include <QMouseEvent>
#include <QPainter>

namespace grandstand {

NumberField::NumberField(const Parameter& parameter, QString suffix)
    : m_parameter(parameter), m_suffix(std::move(suffix)) {
    // A click focuses it only once that has turned out not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(30);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            setModified(false);
            emit typed(text());
            showValue(m_value);
        }
    });
}

void NumberField::showValue(double value) {
    m_value = value;
    if (!isModified()) {
        setText(qt(formatNumber(value)));
        setCursorPosition(0);
    }
}

double NumberField::afterSteps(double from, int steps) const {
    const Range range = m_parameter.range;
    double perUnit = std::abs(from) < 5 && range.high <= 1000 ? 100 : 10;
    if (m_parameter.kind == Parameter::Kind::Whole || m_parameter.unit == "°") {
        perUnit = 1;
    }
    return std::clamp((std::round(from * perUnit) + steps) / perUnit, range.low, range.high);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    m_pressedAt = event->pos().x();
    m_pressedValue = m_value;
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt) {
        QLineEdit::mouseMoveEvent(event);
        setCursor(hasFocus() ? Qt::IBeamCursor : Qt::SizeHorCursor);
        return;
    }
    const int moved = event->pos().x() - *m_pressedAt;
    if (!m_dragging && std::abs(moved) > 3) {
        m_dragging = true;
        emit dragBegan();
    }
    if (m_dragging) {
        emit dragged(afterSteps(m_pressedValue, moved / (m_parameter.kind == Parameter::Kind::Whole ? 6 : 1)));
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_pressedAt, std::nullopt)) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (std::exchange(m_dragging, false)) {
        emit dragEnded();
    } else {
        setFocus();
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        setModified(false);
        const int steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        emit stepped(afterSteps(m_value, key == Qt::Key_Up ? steps : -steps));
        return;
    }
    if (key == Qt::Key_Escape) {
        setModified(false);
        showValue(m_value);
    }
    // Giving up the focus enters the text, and hands Undo and Space back to the window.
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (fontMetrics().horizontalAdvance(text() + m_suffix) + 13 < width()) {
        painter.setPen(theme::dim);
        painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, m_suffix);
    }
    if (m_parameter.range.low == 0 && m_parameter.range.high == 1) {
        painter.fillRect(QRectF(2, height() - 3, (width() - 4) * m_value, 2), theme::accent);
    }
}

} // namespace grandstand
