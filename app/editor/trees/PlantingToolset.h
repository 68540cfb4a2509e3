#pragma once

#include "app/editor/tools/Toolbox.h"
#include "core/edit/trees/Planting.h"

class QToolBar;

namespace grandstand {

/// The planting tools, with the settings that they share.
class PlantingToolset : public QObject {
public:
    /// Adds its tools to `toolbox`, and becomes its child.
    explicit PlantingToolset(Toolbox& toolbox);

    QList<QAction*> tools() const { return {oneTree, treeLine, scatter, reeds}; }

    /// Makes the button that `bar` has for `oneTree` show whichever tool for trees was last in use. Holding it down
    /// lists them.
    void shareTreeButton(const QToolBar& bar) const;

    Planting settings;
    QAction* oneTree;
    QAction* treeLine;
    QAction* scatter;
    QAction* reeds;
};

} // namespace grandstand
