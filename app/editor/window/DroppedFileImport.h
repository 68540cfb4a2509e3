#pragma once

#include "app/editor/window/FileCommands.h"

namespace grandstand {

/// Opens or imports each file as what its name, or a table's headings, say that it is. A project or a pack is opened
/// alone. Files that a model or a log refers to are left to it, and a message names those of no known kind.
void takeDroppedFiles(Workspace& workspace, FileCommands& files, const QStringList& paths);

} // namespace grandstand
