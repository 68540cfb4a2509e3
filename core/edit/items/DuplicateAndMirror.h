#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/Project.h"
#include "core/spatial/RayCaster.h"

// Copies of several items at once. Each function gives their ids. Copies of trees stand as far above the ground of
// `models` as their originals do.

namespace grandstand {

/// Copies of stands, blocks and trees stand beside their originals, as one group.
Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

/// Adds the mirror images of the stands, blocks and trees among `ids`, across the field.
Result<std::vector<Id>> addMirrored(Project& project, std::span<const Id> ids, Mirror axis,
                                    const Shared<RayCaster>& models = {});

} // namespace grandstand
