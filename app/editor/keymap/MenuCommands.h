#pragma once

#include <QList>
#include <QString>

class QAction;
class QMenuBar;

namespace grandstand {

struct MenuCommand {
    QAction* action = nullptr;
    /// Without its mnemonic.
    QString name;
    /// Such as "File › New".
    QString menu;
    /// Its own state, and that of the menus that lead to it.
    bool isEnabled = true;
};

/// Has the menus that fill themselves only when they open, such as the recent files, do so now.
void fillMenus(const QMenuBar& bar);

/// All that the menus hold, in their order, and each once.
QList<MenuCommand> commandsOf(const QMenuBar& bar);

} // namespace grandstand
