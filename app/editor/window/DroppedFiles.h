#pragma once

#include "app/editor/window/FileCommands.h"

namespace grandstand {

/// Opens or imports each file as what its name, or a table's headings, say that it is.
void takeDroppedFiles(Workspace& workspace, FileCommands& files, const QStringList& paths);

} // namespace grandstand
