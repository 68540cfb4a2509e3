#include "app/editor/help/HelpMenu.h"

#include "app/editor/help/CommandPalette.h"
#include "app/editor/help/Manual.h"
#include "app/editor/keymap/Keymap.h"
#include "app/editor/keymap/MouseHints.h"
#include "app/editor/widgets/Text.h"

#include <QLabel>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace grandstand {

QMenu* makeHelpMenu(QMainWindow& window, const Keymap& keymap) {
    auto* menu = new QMenu("&Help", &window);
    menu->addAction("&Find a command…", Qt::CTRL | Qt::Key_K, menu, [&window] {
        fillMenus(*window.menuBar());
        (new CommandPalette("Find a command", commandsOf(*window.menuBar()), &window))->open();
    });
    menu->addAction("&Shortcuts…", Qt::CTRL | Qt::Key_Slash, menu, [&window, &keymap] {
        QList<MenuCommand> commands = commandsOf(*window.menuBar());
        commands.removeIf([](const MenuCommand& command) { return command.action->shortcut().isEmpty(); });
        auto* list = new CommandPalette("Shortcuts", commands, &window);
        QLabel* mouse = plainLabel(mouseSummary(keymap.preset()));
        mouse->setWordWrap(true);
        list->layout()->addWidget(mouse);
        list->open();
    });
    menu->addSeparator();
    auto* manual = new Manual(&window);
    menu->addAction("&Tutorial", menu, [manual] { manual->showPage("tutorial.md"); })->setObjectName("tutorial");
    menu->addAction("&Manual", Qt::Key_F1, menu, [manual] { manual->showPage("editor.md"); });
    menu->addAction("&About", menu, [&window] {
        QMessageBox::about(&window, "About Grandstand",
                           "Grandstand " GRANDSTAND_VERSION "\n\nCrowds and trees for sports games.\n"
                           "The manual lists the libraries that it uses, under “Third-party notices”.");
    });
    return menu;
}

} // namespace grandstand
