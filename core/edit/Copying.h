#pragma once

#include "core/edit/Arranging.h"

// Copies of several items at once. Each function that adds some gives their ids.

namespace grandstand {

/// Copies of stands, blocks and trees stand beside their originals, as one group.
Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids);

/// Adds the mirror images of the stands, blocks and trees among `ids`, across the field.
Result<std::vector<Id>> addMirrored(Project& project, std::span<const Id> ids, Mirror axis);

/// A project of only the stands, blocks and trees among `ids`, with the regions and species that they may need.
Project clippingOf(const Project& project, std::span<const Id> ids);

/// Adds a clipping where it was cut or, if it still stands there, beside that. Regions and species are matched by id
/// and then by name, and added where that fails.
Result<std::vector<Id>> pasteClipping(Project& project, const Project& clipping);

/// Slides new stands, blocks and trees along until none stands on an older one.
void moveClear(Project& project, std::span<const Id> ids);

} // namespace grandstand
