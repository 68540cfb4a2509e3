#pragma once

#include "app/editor/document/Document.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace grandstand {

/// A dialog whose result shows in the window while it is open, where the artist can still look round.
/// Accepting it is one undo step. Cancelling it, Escape or any other edit leaves the project as it was.
/// It deletes itself on closing.
class LivePreviewDialog : public QDialog {
public:
    /// `label` is the title and the undo step, and `verb` is on the button that accepts.
    LivePreviewDialog(Document& document, QWidget* window, const QString& label, const QString& verb);

    void done(int result) override;
    void setVisible(bool visible) override;

protected:
    Document& document() const { return m_document; }
    /// Above the message and the buttons.
    QBoxLayout& body() const { return *m_body; }
    /// Shows what `edit` makes of the project as it was when the dialog opened. A failure shows that project and the
    /// error, and cannot be accepted.
    bool draft(const Document::Edit& edit);
    void tell(const QString& message, bool acceptable = true);
    /// Keeps room for this many lines of message. A longer one scrolls, so that the buttons never move.
    void reserveMessageLines(int lines);

    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& m_document;
    QBoxLayout* m_body;
    QLabel* m_message;
    QScrollArea* m_messageArea;
    QPushButton* m_accept;
};

} // namespace grandstand
