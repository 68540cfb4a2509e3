#pragma once

#include "app/editor/tools/Toolbox.h"

#include <QWidget>

namespace grandstand {

/// The plan under its buttons.
class PlanPanel : public QWidget {
public:
    /// `enlarge` gives the plan more of the window.
    PlanPanel(Document& document, Toolbox& toolbox, QAction* enlarge);
};

} // namespace grandstand
