#include "app/editor/widgets/MessageBoxes.h"

#include "app/editor/widgets/Text.h"

namespace grandstand {

QMessageBox::StandardButton askQuestion(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                        QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::Question, "Grandstand", text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void showError(QWidget* parent, const QString& heading, const Error& error) {
    QMessageBox box(QMessageBox::Warning, "Grandstand", heading + "\n\n" + qt(error.message), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace grandstand
