#include "app/editor/window/AllContextMenuEntries.h"

#include "app/editor/stands/AddBlockTool.h"
#include "app/editor/stands/StandContextMenu.h"
#include "app/editor/trees/PlantingTools.h"
#include "app/editor/trees/TreeContextMenu.h"
#include "app/editor/widgets/Theme.h"

#include <QMenu>

namespace grandstand {

std::vector<ContextMenuEntries> allContextMenuEntries(Toolbox& toolbox, QAction& findSeats, QAction& speciesWorkspace) {
    const auto addHere = [&toolbox](QMenu& menu, const Path& /*clicked*/, const Pointer* pointer) {
        if (pointer != nullptr) {
            menu.addAction(icon("block"), "Add a block here", &menu,
                           [&toolbox, at = *pointer] { toolbox.clickWith<AddBlockTool>(at); });
            menu.addAction(icon("tree"), "Plant a tree here", &menu,
                           [&toolbox, at = *pointer] { toolbox.clickWith<TreeTool>(at); });
        }
    };
    const auto addFindSeats = [&findSeats](QMenu& menu, const Path& /*clicked*/, const Pointer* /*pointer*/) {
        menu.addAction(&findSeats);
    };
    return {standMenuEntries(toolbox, findSeats),     treeMenuEntries(toolbox.context().document, speciesWorkspace),
            {&schemaOf<PlacedModel>(), addFindSeats}, {&schemaOf<PlacedModel>(), addHere},
            {&schemaOf<ReedBed>(), addHere},          {&schemaOf<Project>(), addHere}};
}

} // namespace grandstand
