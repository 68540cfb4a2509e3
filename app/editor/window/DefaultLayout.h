#pragma once

#include <array>

class QDockWidget;
class QMainWindow;

namespace grandstand {

struct PanelDocks {
    QDockWidget* plan = nullptr;
    QDockWidget* outliner = nullptr;
    QDockWidget* history = nullptr;
    QDockWidget* inspector = nullptr;
    QDockWidget* paint = nullptr;
    QDockWidget* planting = nullptr;
    QDockWidget* tables = nullptr;
    QDockWidget* seating = nullptr;

    std::array<QDockWidget*, 8> all() const {
        return {plan, outliner, history, inspector, paint, planting, tables, seating};
    }
};

/// Gives a new window its size, within its screen.
void fitToScreen(QMainWindow& window);

/// Docks every panel so that, with the tables collapsed, the preview has more than half of the window.
void applyDefaultLayout(QMainWindow& window, const PanelDocks& docks);

} // namespace grandstand
