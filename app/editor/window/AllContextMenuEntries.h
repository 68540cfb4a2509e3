#pragma once

#include "app/editor/tools/ContextMenuEntries.h"
#include "app/editor/tools/Toolbox.h"

namespace grandstand {

/// Of every type of item that has any. Those of the project are for a click on the field or on nothing.
std::vector<ContextMenuEntries> allContextMenuEntries(Toolbox& toolbox, QAction& findSeats, QAction& speciesWorkspace);

} // namespace grandstand
