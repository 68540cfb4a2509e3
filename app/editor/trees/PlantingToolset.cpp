#include "app/editor/trees/PlantingToolset.h"

#include "app/editor/trees/PlantingTools.h"

#include <QToolBar>
#include <QToolButton>

namespace grandstand {

PlantingToolset::PlantingToolset(Toolbox& toolbox)
    : QObject(&toolbox), oneTree(toolbox.add(std::make_unique<TreeTool>(toolbox.context(), settings))),
      treeLine(toolbox.add(std::make_unique<TreeLineTool>(toolbox.context(), settings))),
      scatter(toolbox.add(std::make_unique<PlantBrush>(toolbox.context(), settings, PlantBrush::Plants::Trees))),
      reeds(toolbox.add(std::make_unique<PlantBrush>(toolbox.context(), settings, PlantBrush::Plants::Reeds))) {}

void PlantingToolset::shareTreeButton(const QToolBar& bar) const {
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(oneTree));
    for (QAction* tool : {oneTree, treeLine, scatter}) {
        button->addAction(tool);
        connect(tool, &QAction::triggered, button, [button, tool] { button->setDefaultAction(tool); });
    }
}

} // namespace grandstand
