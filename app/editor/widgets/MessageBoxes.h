#pragma once

#include "core/base/Error.h"

#include <QMessageBox>

namespace grandstand {

/// `text` is never taken for markup. Return presses `usual`.
QMessageBox::StandardButton askQuestion(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                        QMessageBox::StandardButton usual = QMessageBox::NoButton);

void showError(QWidget* parent, const QString& heading, const Error& error);

} // namespace grandstand
