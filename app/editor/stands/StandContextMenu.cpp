#include "app/editor/stands/StandContextMenu.h"

#include "app/editor/stands/SitTool.h"
#include "app/editor/widgets/Theme.h"

#include <QMenu>

namespace grandstand {

ContextMenuEntries standMenuEntries(Toolbox& toolbox, QAction& findSeats) {
    const auto addTo = [&toolbox, &findSeats](QMenu& menu, const Path& clicked, const Pointer* pointer) {
        Document& document = toolbox.context().document;
        if (pointer != nullptr && toolbox.picker.seatAt(*pointer, SeatSet::Placed)) {
            menu.addAction(icon("sit"), "Sit in this seat", &menu,
                           [&toolbox, at = *pointer] { toolbox.clickWith<SitTool>(at); });
        }
        const Stand& stand = *clicked[1].as<Stand>();
        if (!document.isSelected(stand.id)) {
            menu.addAction(icon("stand"), "Select its stand", &menu,
                           [&document, id = stand.id] { document.select(id); });
        }
        // Seats are found on the model of the item that was selected last.
        if (const Path last = document.selectedPath();
            !stand.model.empty() && last.size() > 1 && last[1].item == &stand) {
            menu.addAction(&findSeats);
        }
    };
    return {&schemaOf<Stand>(), addTo};
}

} // namespace grandstand
