#include "app/editor/keymap/MenuCommands.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace grandstand {
namespace {

void gatherCommands(const QList<QAction*>& actions, const MenuCommand& parent, QList<MenuCommand>& commands) {
    static const QRegularExpression mnemonic("&(.)");
    for (QAction* action : actions) {
        const QString name = action->text().replace(mnemonic, "\\1");
        const bool isEnabled = parent.isEnabled && action->isEnabled();
        if (auto* menu = action->menu()) {
            gatherCommands(menu->actions(),
                           {.menu = parent.menu.isEmpty() ? name : parent.menu + " › " + name, .isEnabled = isEnabled},
                           commands);
        } else if (!action->isSeparator() && action->isVisible() &&
                   std::ranges::find(commands, action, &MenuCommand::action) == commands.end()) {
            commands += MenuCommand{action, name, parent.menu, isEnabled};
        }
    }
}

void fillMenusAmong(const QList<QAction*>& actions) {
    for (const QAction* action : actions) {
        if (auto* menu = action->menu()) {
            emit menu->aboutToShow();
            fillMenusAmong(menu->actions());
        }
    }
}

} // namespace

void fillMenus(const QMenuBar& bar) {
    fillMenusAmong(bar.actions());
}

QList<MenuCommand> commandsOf(const QMenuBar& bar) {
    QList<MenuCommand> commands;
    gatherCommands(bar.actions(), {}, commands);
    return commands;
}

} // namespace grandstand
