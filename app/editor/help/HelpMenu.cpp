#include "app/editor/help/HelpMenu.h"

#include "app/editor/help/CommandPalette.h"
#include "app/editor/help/Manual.h"

#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace grandstand {

QMenu* makeHelpMenu(QMainWindow& window) {
    auto* menu = new QMenu("&Help", &window);
    menu->addAction("&Find a command…", Qt::CTRL | Qt::Key_K, menu, [&window] {
        (new CommandPalette("Find a command", commandsOf(*window.menuBar()), &window))->open();
    });
    menu->addAction("&Shortcuts…", Qt::CTRL | Qt::Key_Slash, menu, [&window] {
        QList<MenuCommand> commands = commandsOf(*window.menuBar());
        commands.removeIf([](const MenuCommand& command) { return command.action->shortcut().isEmpty(); });
        (new CommandPalette("Shortcuts", commands, &window))->open();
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
