#pragma once

#include "core/edit/items/PasteMatching.h"
#include "core/edit/stands/Transforms.h"

// Copies of several items at once. Each function that adds some gives their ids. Copies of trees stand as far
// above the ground of `models` as their originals do.

namespace grandstand {

/// Copies of stands, blocks and trees stand beside their originals, as one group.
Result<std::vector<Id>> duplicateItems(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

/// Adds the mirror images of the stands, blocks and trees among `ids`, across the field.
Result<std::vector<Id>> addMirrored(Project& project, std::span<const Id> ids, Mirror axis,
                                    const Shared<RayCaster>& models = {});

/// A project of only the stands, blocks and trees among `ids`, with the regions, teams and species that they may
/// need. Its ground is level.
Project clipboardProjectOf(const Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

/// Adds a clipping where it was cut or, if it still stands there, beside that. The regions, teams and species that it
/// uses are added too, unless the project has their `PasteMatcher`.
Result<std::vector<Id>> pasteClipboardProject(Project& project, const Project& copied,
                                              const Shared<RayCaster>& models = {},
                                              PasteSource source = PasteSource::AnyProject);

/// Slides new stands, blocks and trees along until none stands on an older one. Fails where one would leave the world.
Result<> moveClear(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

} // namespace grandstand
