#pragma once

#include "app/editor/tools/ContextMenuEntries.h"
#include "app/editor/tools/Toolbox.h"

namespace grandstand {

ContextMenuEntries standMenuEntries(Toolbox& toolbox, QAction& findSeats);

} // namespace grandstand
