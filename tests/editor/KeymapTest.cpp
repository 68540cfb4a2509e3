#include "app/editor/keymap/KeyCaptureButton.h"
#include "app/editor/keymap/KeymapDialog.h"
#include "app/editor/viewport/Viewport.h"
#include "tests/editor/ToolDriver.h"

#include <QMenuBar>
#include <QTreeWidget>

using namespace grandstand;

namespace {

const Keymap::Command& commandCalled(const EditorDriver& artist, const QString& id) {
    return *std::ranges::find(artist.workspace.keymap.commands(), id, &Keymap::Command::id);
}

/// Works the dialog. It is not modal here, so that the window can be tried beside it.
class KeysEditor {
public:
    explicit KeysEditor(EditorDriver& artist) : m_dialog(artist.workspace.keymap, nullptr) { m_dialog.show(); }

    void search(const QString& text) { m_dialog.findChild<QLineEdit*>()->setText(text); }
    void click(const QString& button) { EditorDriver::buttonIn(m_dialog, button).click(); }

    void pick(const QString& name) {
        auto* list = m_dialog.findChild<QTreeWidget*>();
        list->setCurrentItem(list->findItems(name, Qt::MatchExactly).front());
    }

    void change(const QString& sought, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        search(sought);
        click("Change key…");
        QTest::keyClick(m_dialog.findChild<KeyCaptureButton*>(), key, modifiers);
    }

    QString message() const {
        const auto* label = m_dialog.findChild<QLabel*>("clash");
        return label->isVisible() ? label->text() : QString();
    }

private:
    KeymapDialog m_dialog;
};

} // namespace

class KeymapTest : public QObject {
    Q_OBJECT

private slots:
    void noPresetGivesOneKeyToTwoCommands() {
        EditorDriver artist(groundCalled("Ground"));
        for (const KeymapPreset& preset : keymapPresets()) {
            artist.usePreset(preset.name);
            QMap<QKeySequence, QString> owners;
            const auto claim = [&](const Keys& keys, const QString& owner) {
                for (const QKeySequence& key : keys) {
                    QVERIFY2(!owners.contains(key),
                             qPrintable(preset.name + ": " + owner + " and " + owners.value(key)));
                    owners[key] = owner;
                }
            };
            for (const QAction* action : artist.window->findChildren<QAction*>()) {
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    claim(action->shortcuts(), action->text());
                }
            }
            for (const QAction* menu : artist.window->menuBar()->actions()) {
                if (const QKeySequence key = QKeySequence::mnemonic(menu->text()); !key.isEmpty()) {
                    claim({key}, menu->text());
                }
            }
            QVERIFY(owners.size() > 70);
        }
    }

    void presetsNameOnlyCommandsAndKeysThatExist() {
        EditorDriver artist(groundCalled("Ground"));
        const Keymap& keymap = artist.workspace.keymap;
        for (const KeymapPreset& preset : keymapPresets()) {
            artist.usePreset(preset.name);
            for (const auto& [id, keys] : preset.keys.asKeyValueRange()) {
                QVERIFY2(std::ranges::count(keymap.commands(), id, &Keymap::Command::id) == 1, qPrintable(id));
                QCOMPARE(QKeySequence::listToString(keymap.keysOf(id)), keys);
            }
        }
    }

    void everyKeyOfTheWindowCanBeChanged() {
        const EditorDriver artist(groundCalled("Ground"));
        const auto& commands = artist.workspace.keymap.commands();
        for (QAction* action : artist.window->findChildren<QAction*>()) {
            if (action->shortcutContext() == Qt::WindowShortcut && !action->shortcut().isEmpty()) {
                QVERIFY2(std::ranges::count(commands, action, &Keymap::Command::action) == 1,
                         qPrintable(action->text()));
            }
        }
        for (const Keymap::Command& command : commands) {
            QVERIFY2(std::ranges::count(commands, command.id, &Keymap::Command::id) == 1, qPrintable(command.id));
        }
    }

    void theStartPagesChoiceAppliesAtOnceAndIsKept() {
        EditorDriver artist(threeBlocks());
        artist.expectDialog([](QDialog& page) {
            EditorDriver::buttonIn(page, "Blender").click();
            page.reject();
        });
        artist.trigger("Start page");
        EditorDriver::waitUntil([] { return QApplication::activeModalWidget() == nullptr; });
        QVERIFY(artist.find<Viewport>().statusTip().endsWith("Middle-drag orbits, and Shift+middle-drag pans."));
        QVERIFY(artist.plan().statusTip().endsWith("Shift+middle-drag pans."));
        artist.restart();
        QCOMPARE(commandCalled(artist, "Edit/Duplicate").action->toolTip(), "Duplicate (Shift+D)");
        artist.press(Qt::Key_A);
        artist.press(Qt::Key_H);
        QVERIFY(artist.project().stands[0].blocks[0].hidden);
        // The Help menu has given up its key.
        artist.press(Qt::Key_H, Qt::AltModifier);
        QVERIFY(!artist.project().stands[0].blocks[0].hidden);
        artist.press(Qt::Key_A);
        artist.press(Qt::Key_X);
        QCOMPARE(artist.pack().crowd.seats.size(), 0U);
    }

    void everyPresetsKeysCanFireWithoutTellingTheNumpadApart() {
        std::size_t checked = 0;
        for (const KeymapPreset& preset : keymapPresets()) {
            for (const QString& keys : preset.keys) {
                QVERIFY2(!keys.contains("Num+"), qPrintable(keys));
                ++checked;
            }
        }
        QVERIFY(checked > 30);
    }

    void inMayaBackspaceStillTakesBackACorner() {
        ToolDriver artist(false);
        artist.usePreset("Maya");
        artist.workspace.document.select(artist.block(0).id);
        artist.press(Qt::Key_N);
        for (const QPoint corner : {artist.onGround(-30, 40), artist.onGround(0, 40), artist.onGround(30, 40)}) {
            artist.click(artist.view(), corner);
        }
        artist.press(Qt::Key_Backspace);
        artist.press(Qt::Key_Return);
        QCOMPARE(artist.project().stands[0].blocks.size(), 3U);
        QCOMPARE(artist.project().stands.size(), 2U);
        QVERIFY(!artist.project().stands[1].blocks.empty());
        for (const Block& block : artist.project().stands[1].blocks) {
            QVERIFY(block.position.x < 0);
        }
    }

    void aClashIsNamedAndResolved() {
        EditorDriver artist(groundCalled("Ground"));
        const Keymap& keymap = artist.workspace.keymap;
        KeysEditor editor(artist);
        editor.change("play or", Qt::Key_P);
        QCOMPARE(editor.message(), "P is already used by “Brush”. Give it to “Play or pause” instead?");
        editor.click("Cancel");
        QCOMPARE(keymap.keysOf("Match/Play or pause"), Keys{Qt::Key_Space});
        editor.change("play or", Qt::Key_P);
        editor.click("Reassign");
        QCOMPARE(keymap.keysOf("Tools/Brush"), Keys());
        artist.press(Qt::Key_P);
        QVERIFY(artist.workspace.clock.isPlaying());
        artist.press(Qt::Key_P);

        editor.search("brush");
        editor.pick("Brush");
        editor.click("Reset");
        QVERIFY(editor.message().contains("“Play or pause”"));
        editor.click("Reassign");
        QCOMPARE(keymap.keysOf("Tools/Brush"), Keys{Qt::Key_P});
        QCOMPARE(keymap.keysOf("Match/Play or pause"), Keys());
    }

    void changedKeysAreKeptForTheirPresetUntilReset() {
        EditorDriver artist(groundCalled("Ground"));
        Keymap& keymap = artist.workspace.keymap;
        {
            KeysEditor editor(artist);
            editor.change("frame selection", Qt::Key_Return);
            QVERIFY(editor.message().startsWith("Return is needed"));
            editor.change("frame selection", Qt::Key_Semicolon, Qt::ControlModifier);
            editor.search("ctrl+d");
            editor.click("No key");
        }
        artist.restart();
        QCOMPARE(commandCalled(artist, "View/Frame selection").action->toolTip(), "Frame selection (Ctrl+;)");
        QCOMPARE(commandCalled(artist, "Edit/Duplicate").action->toolTip(), "Duplicate");
        artist.usePreset("Maya");
        QCOMPARE(keymap.keysOf("View/Frame selection"), Keys{Qt::Key_F});
        artist.usePreset("Grandstand");
        QCOMPARE(keymap.keysOf("Edit/Duplicate"), Keys());
        keymap.resetKeys();
        QCOMPARE(keymap.keysOf("Edit/Duplicate"), Keys{Qt::CTRL | Qt::Key_D});
    }

    void damagedSettingsLeaveNoClash() {
        EditorDriver artist(groundCalled("Ground"));
        artist.restart([] {
            QSettings().setValue("keys/preset", "Houdini");
            QSettings().setValue("keys/Grandstand/Edit/Duplicate", "P; no such key");
        });
        QCOMPARE(artist.workspace.keymap.keysOf("Edit/Duplicate"), Keys{Qt::Key_P});
        QCOMPARE(artist.workspace.keymap.keysOf("Tools/Brush"), Keys());
    }

    void theListOfShortcutsShowsTheKeysAndMouseInUse() {
        EditorDriver artist(groundCalled("Ground"));
        artist.usePreset("Maya");
        QStringList shown;
        artist.expectDialog([&](QDialog& list) {
            shown += list.findChild<QTreeWidget*>()->findItems("Redo", Qt::MatchExactly).front()->text(2);
            shown += list.findChildren<QLabel*>().back()->text();
            list.reject();
        });
        artist.trigger("Shortcuts");
        EditorDriver::waitUntil([&] { return !shown.isEmpty(); });
        QCOMPARE(shown, (QStringList{"Ctrl+Y or Shift+Z",
                                     "Alt+drag orbits, Alt+middle-drag pans, and Alt+right-drag or the wheel zooms."}));
    }
};

QTEST_MAIN(KeymapTest)
#include "KeymapTest.moc"
