#include "app/editor/forms/LivePreviewDialog.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace grandstand {

LivePreviewDialog::LivePreviewDialog(Document& document, QWidget* window, const QString& label, const QString& verb)
    : QDialog(window), m_document(document), m_body(new QVBoxLayout), m_message(plainLabel()),
      m_messageArea(new QScrollArea) {
    setWindowTitle(label);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(290);
    m_message->setObjectName("message");
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_messageArea->setWidget(m_message);
    m_messageArea->setWidgetResizable(true);
    m_messageArea->setFrameShape(QFrame::NoFrame);
    m_messageArea->setFocusPolicy(Qt::NoFocus);
    m_messageArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messageArea->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    reserveMessageLines(4);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    // It would take the focus, and so Enter, while the rest is disabled for a search.
    buttons->button(QDialogButtonBox::Cancel)->setFocusPolicy(Qt::NoFocus);
    m_accept->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_messageArea);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    document.beginGesture(label);
    connect(&document, &Document::historyChanged, this, &QDialog::reject);
}

void LivePreviewDialog::done(int result) {
    if (result == Accepted) {
        finishTyping();
        if (!m_accept->isEnabled()) {
            return;
        }
    }
    if (disconnect(&m_document, &Document::historyChanged, this, nullptr)) {
        result == Accepted ? m_document.endGesture() : m_document.cancelGesture();
    }
    QDialog::done(result);
}

bool LivePreviewDialog::draft(const Document::Edit& edit) {
    const Result<> made = m_document.redraft(edit);
    if (!made) {
        m_document.redraft([](Project&) { return Result<>(); });
    }
    tell(made ? QString() : capitalized(qt(made.error().message)), made.has_value());
    return made.has_value();
}

void LivePreviewDialog::tell(const QString& message, bool acceptable) {
    m_message->setText(message);
    m_accept->setEnabled(acceptable);
}

void LivePreviewDialog::reserveMessageLines(int lines) {
    m_messageArea->setFixedHeight(lines * (fontMetrics().lineSpacing() + 1));
}

void LivePreviewDialog::setVisible(bool visible) {
    // At the right, which leaves the preview clear, unless it would cover the plan there. A move once it is showing
    // would race the window manager.
    if (visible && !isVisible()) {
        adjustSize();
        const QWidget& window = *parentWidget()->window();
        QRect place(QPoint(window.geometry().right() - width() - 4, window.geometry().top() + 52), size());
        if (const auto* plan = window.findChild<QWidget*>("planView");
            plan != nullptr && plan->isVisible() &&
            place.intersects(QRect(plan->mapToGlobal(QPoint()), plan->size()))) {
            constexpr int belowToolBars = 118;
            place.moveTopLeft(window.geometry().topLeft() +
                              QPoint(4, std::clamp(window.height() - height() - 30, 0, belowToolBars)));
        }
        move(place.topLeft());
    }
    QDialog::setVisible(visible);
}

void LivePreviewDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends typing in a field, and must not end the dialog too.
    const bool typing = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    if (!typing || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace grandstand
