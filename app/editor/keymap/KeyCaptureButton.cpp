#include "app/editor/keymap/KeyCaptureButton.h"

#include <QKeyEvent>

namespace grandstand {

KeyCaptureButton::KeyCaptureButton() : QPushButton("Change key…") {
    setCheckable(true);
    setMinimumWidth(fontMetrics().horizontalAdvance("Press the new key") + 24);
    connect(this, &QPushButton::toggled, this, [this](bool waiting) {
        setText(waiting ? "Press the new key" : "Change key…");
        if (waiting) {
            setFocus();
        }
    });
}

bool KeyCaptureButton::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        setChecked(false);
    }
    if (!isChecked() || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return QPushButton::event(event);
    }
    event->accept();
    const QKeyCombination pressed = static_cast<QKeyEvent*>(event)->keyCombination();
    const QList waitsOn{Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,      Qt::Key_AltGr,   Qt::Key_Meta,
                        Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock, Qt::Key_unknown};
    if (event->type() == QEvent::KeyPress && !waitsOn.contains(pressed.key())) {
        setChecked(false);
        if (pressed.key() != Qt::Key_Escape) {
            // A shortcut that names the numpad would never fire.
            emit captured(QKeyCombination(pressed.keyboardModifiers() & ~Qt::KeypadModifier, pressed.key()));
        }
    }
    return true;
}

} // namespace grandstand
