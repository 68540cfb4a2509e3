#include "app/editor/trees/PlantingToolset.h"

#include "app/editor/trees/PlantingTools.h"

namespace grandstand {

PlantingToolset::PlantingToolset(Toolbox& toolbox)
    : QObject(&toolbox), oneTree(toolbox.add(std::make_unique<TreeTool>(toolbox.context(), settings))),
      treeLine(toolbox.add(std::make_unique<TreeLineTool>(toolbox.context(), settings))),
      scatter(toolbox.add(std::make_unique<PlantBrush>(toolbox.context(), settings, PlantBrush::Plants::Trees))),
      reeds(toolbox.add(std::make_unique<PlantBrush>(toolbox.context(), settings, PlantBrush::Plants::Reeds))) {}

} // namespace grandstand
