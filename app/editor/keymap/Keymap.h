#pragma once

#include "app/editor/keymap/KeymapPresets.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenuBar;

namespace grandstand {

using Keys = QList<QKeySequence>;

/// Such as "Ctrl+Y or Shift+Z".
QString keysText(const Keys& keys);

/// The mouse and keys in use: a preset, and the keys that the user has changed in it. Both are kept in the settings.
class Keymap : public QObject {
    Q_OBJECT

public:
    struct Command {
        /// The way to it through the menus, such as "Edit/Duplicate".
        QString id;
        QString name;
        QString menu;
        QAction* action = nullptr;
        Keys ownKeys;
        QString ownToolTip;
    };

    /// Takes charge of the keys and tooltips of every command in `bar`, and loads the user's settings.
    void manage(const QMenuBar& bar);

    const KeymapPreset& preset() const { return *m_preset; }
    /// Each preset keeps its own changes.
    void usePreset(const KeymapPreset& preset);

    const std::vector<Command>& commands() const { return m_commands; }
    Keys keysOf(const QString& id) const;
    Keys presetKeysOf(const Command& command) const;
    /// The other commands that have any of `keys`.
    std::vector<const Command*> clashesWith(const Command& command, const Keys& keys) const;
    /// Takes the keys from any other command that has them.
    void setKeys(const Command& command, const Keys& keys);
    /// Forgets the changes to the preset in use.
    void resetKeys();

signals:
    void changed();

private:
    QString settingsGroup() const { return "keys/" + m_preset->name; }
    void store(const Command& command, const Keys& keys) const;
    void apply();

    const KeymapPreset* m_preset = &keymapPresets().front();
    std::vector<Command> m_commands;
    /// The menu bar's entries, each with its title as it was made.
    std::vector<std::pair<QAction*, QString>> m_menuTitles;
};

} // namespace grandstand
