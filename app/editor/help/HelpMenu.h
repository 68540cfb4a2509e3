#pragma once

class QMainWindow;
class QMenu;

namespace grandstand {

QMenu* makeHelpMenu(QMainWindow& window);

} // namespace grandstand
