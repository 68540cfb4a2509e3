#pragma once

class QMainWindow;
class QMenu;

namespace grandstand {

class Keymap;

QMenu* makeHelpMenu(QMainWindow& window, const Keymap& keymap);

} // namespace grandstand
