#pragma once

#include "app/editor/keymap/MenuCommands.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace grandstand {

/// A list of commands with their keys, which typing narrows. Enter does the chosen one.
class CommandPalette : public QDialog {
public:
    CommandPalette(const QString& title, QList<MenuCommand> commands, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list();
    void run();

    QList<MenuCommand> m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace grandstand
