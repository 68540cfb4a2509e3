#pragma once

#include <QKeySequence>
#include <QPushButton>

namespace grandstand {

/// Once clicked, it takes the next key that is pressed, with its modifiers. Escape gives up.
class KeyCaptureButton : public QPushButton {
    Q_OBJECT

public:
    KeyCaptureButton();

signals:
    void captured(const QKeySequence& key);

protected:
    bool event(QEvent* event) override;
};

} // namespace grandstand
