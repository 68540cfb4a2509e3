#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Toolbox.h"

#include <QWidget>

namespace grandstand {

/// The plan under its buttons.
class PlanPanel : public QWidget {
public:
    /// `enlarge` gives the plan more of the window.
    PlanPanel(Workspace& workspace, Toolbox& toolbox, const SeatColors& seats, QAction* enlarge);
};

} // namespace grandstand
