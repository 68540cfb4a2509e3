#include "app/editor/trees/TreeContextMenu.h"

#include "app/editor/widgets/Theme.h"

#include <QMenu>

namespace grandstand {

ContextMenuEntries treeMenuEntries(Document& document, QAction& speciesWorkspace) {
    const auto addTo = [&document, &speciesWorkspace](QMenu& menu, const Path& clicked, const Pointer* /*pointer*/) {
        menu.addAction(icon("species"), "Edit its species", &menu,
                       [&document, &speciesWorkspace, species = clicked[1].as<Tree>()->species] {
                           document.inspect(species);
                           speciesWorkspace.setChecked(true);
                       });
    };
    return {&schemaOf<Tree>(), addTo};
}

} // namespace grandstand
