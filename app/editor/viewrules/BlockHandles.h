#pragma once

#include "app/editor/tools/Handles.h"

namespace grandstand {

/// Those that turn, raise, resize and bend `blocks`, of which there is at least one. A block that is small on
/// `projection` has none for resizing, which would cover it.
std::vector<Handle> blockHandles(const Document& document, std::span<const Block* const> blocks,
                                 const ViewProjection& projection);

} // namespace grandstand
