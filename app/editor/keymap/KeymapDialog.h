#pragma once

#include "app/editor/keymap/Keymap.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace grandstand {

class KeyCaptureButton;

/// Chooses the preset, and changes any command's key. Every change applies at once.
class KeymapDialog : public QDialog {
public:
    KeymapDialog(Keymap& keymap, QWidget* window);

private:
    QWidget* makeBanner();
    QLayout* makeButtons();
    /// The command that is picked in the list, or null.
    const Keymap::Command* picked() const;
    void showKeys();
    void filter();
    void showPicked();
    /// Gives `keys` to the picked command, but first asks if another has any of them.
    void propose(const Keys& keys);

    Keymap& m_keymap;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_message;
    QPushButton* m_reassign;
    KeyCaptureButton* m_change;
    QPushButton* m_clear;
    QPushButton* m_reset;
    /// What the banner asks about.
    Keys m_proposed;
};

} // namespace grandstand
