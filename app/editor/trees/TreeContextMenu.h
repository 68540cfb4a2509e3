#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/tools/ContextMenuEntries.h"

class QAction;

namespace grandstand {

ContextMenuEntries treeMenuEntries(Document& document, QAction& speciesWorkspace);

} // namespace grandstand
