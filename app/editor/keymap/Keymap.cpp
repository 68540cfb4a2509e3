#include "app/editor/keymap/Keymap.h"

#include "app/editor/keymap/MenuCommands.h"

#include <QAction>
#include <QMenuBar>
#include <QSet>
#include <QSettings>

#include <algorithm>

namespace grandstand {
namespace {

constexpr auto presetSetting = "keys/preset";

/// Leaves out what is not a key.
Keys parseKeys(const QString& text) {
    Keys keys = QKeySequence::listFromString(text);
    keys.removeIf([](const QKeySequence& key) { return key.count() != 1 || key[0].key() == Qt::Key_unknown; });
    return keys;
}

} // namespace

QString keysText(const Keys& keys) {
    QStringList names;
    for (const QKeySequence& key : keys) {
        names += key.toString(QKeySequence::NativeText);
    }
    return names.join(" or ");
}

void Keymap::manage(const QMenuBar& bar) {
    m_commands.clear();
    m_menuTitles.clear();
    for (const MenuCommand& command : commandsOf(bar)) {
        m_commands.push_back({.id = QString(command.menu + "/" + command.name).replace(" › ", "/").remove("…"),
                              .name = command.name,
                              .menu = command.menu,
                              .action = command.action,
                              .ownKeys = command.action->shortcuts(),
                              .ownToolTip = command.action->toolTip()});
    }
    for (QAction* menu : bar.actions()) {
        m_menuTitles.emplace_back(menu, menu->text());
    }
    const std::span presets = keymapPresets();
    const auto chosen = std::ranges::find(presets, QSettings().value(presetSetting).toString(), &KeymapPreset::name);
    m_preset = chosen != presets.end() ? &*chosen : &presets.front();
    apply();
}

void Keymap::usePreset(const KeymapPreset& preset) {
    m_preset = &preset;
    QSettings().setValue(presetSetting, preset.name);
    apply();
}

Keys Keymap::keysOf(const QString& id) const {
    const auto found = std::ranges::find(m_commands, id, &Command::id);
    return found != m_commands.end() ? found->action->shortcuts() : Keys();
}

Keys Keymap::presetKeysOf(const Command& command) const {
    return m_preset->keys.contains(command.id) ? parseKeys(m_preset->keys[command.id]) : command.ownKeys;
}

std::vector<const Keymap::Command*> Keymap::clashesWith(const Command& command, const Keys& keys) const {
    std::vector<const Command*> clashes;
    for (const Command& other : m_commands) {
        if (&other != &command && std::ranges::any_of(keys, [&](const QKeySequence& key) {
                return other.action->shortcuts().contains(key);
            })) {
            clashes.push_back(&other);
        }
    }
    return clashes;
}

void Keymap::setKeys(const Command& command, const Keys& keys) {
    for (const Command* other : clashesWith(command, keys)) {
        Keys left = other->action->shortcuts();
        left.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
        store(*other, left);
    }
    store(command, keys);
    apply();
}

void Keymap::resetKeys() {
    QSettings().remove(settingsGroup());
    apply();
}

void Keymap::store(const Command& command, const Keys& keys) const {
    QSettings settings;
    settings.beginGroup(settingsGroup());
    keys == presetKeysOf(command) ? settings.remove(command.id)
                                  : settings.setValue(command.id, QKeySequence::listToString(keys));
}

void Keymap::apply() {
    QSettings settings;
    settings.beginGroup(settingsGroup());
    const auto assign = [](const Command& command, const Keys& keys) {
        command.action->setShortcuts(keys);
        command.action->setToolTip(command.ownToolTip + (keys.isEmpty() ? QString() : " (" + keysText(keys) + ")"));
    };
    // Qt runs neither of two commands that share a key, so the user's own keys come first and give way to nothing.
    QSet<QKeySequence> taken;
    const auto untaken = [&](Keys keys) {
        keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        return keys;
    };
    for (const Command& command : m_commands) {
        if (settings.contains(command.id)) {
            const Keys keys = untaken(parseKeys(settings.value(command.id).toString()));
            taken.unite(QSet<QKeySequence>(keys.begin(), keys.end()));
            assign(command, keys);
        }
    }
    for (const Command& command : m_commands) {
        if (!settings.contains(command.id)) {
            assign(command, untaken(presetKeysOf(command)));
        }
    }
    // Likewise a menu gives up its Alt key to a command.
    for (const auto& [menu, title] : m_menuTitles) {
        const bool isWanted = !clashesWith({}, {QKeySequence::mnemonic(title)}).empty();
        menu->setText(isWanted ? QString(title).remove('&') : title);
    }
    emit changed();
}

} // namespace grandstand
