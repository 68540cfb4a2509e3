#pragma once

#include "app/editor/window/FileCommands.h"

namespace grandstand {

/// Opens or imports each file as what its name, or a table's headings, say that it is. A project or a pack is opened
/// alone. Files that a model or a log refers to are left to it, and a message names those of no known kind.
/// Models are read first, to tell characters and clips from scenery. Scenery goes into an empty project where it
/// `replacesSample`.
void takeDroppedFiles(Workspace& workspace, FileCommands& files, QWidget& window, const QStringList& paths,
                      bool replacesSample);

} // namespace grandstand
