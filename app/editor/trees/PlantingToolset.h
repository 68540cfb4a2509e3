#pragma once

#include "app/editor/tools/Toolbox.h"
#include "core/edit/trees/Planting.h"

namespace grandstand {

/// The planting tools, with the settings that they share.
class PlantingToolset : public QObject {
public:
    /// Adds its tools to `toolbox`, and becomes its child.
    explicit PlantingToolset(Toolbox& toolbox);

    QList<QAction*> tools() const { return {oneTree, treeLine, scatter, reeds}; }

    Planting settings;
    QAction* oneTree;
    QAction* treeLine;
    QAction* scatter;
    QAction* reeds;
};

} // namespace grandstand
