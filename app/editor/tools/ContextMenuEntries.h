#pragma once

#include "app/editor/tools/ViewProjection.h"
#include "core/project/schema/Node.h"

class QMenu;

namespace grandstand {

/// What the right-click menu of the plan and the preview offers for one type of item, and for all that it holds.
struct ContextMenuEntries {
    const Schema* schema = nullptr;
    /// `pointer` is null where a key opened the menu.
    std::function<void(QMenu& menu, const Path& clicked, const Pointer* pointer)> addTo;
};

} // namespace grandstand
