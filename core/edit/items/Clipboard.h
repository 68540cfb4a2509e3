#pragma once

#include "core/edit/items/PasteMatching.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {

/// A project of only the stands, blocks and trees among `ids`, with the regions, teams and species that they may
/// need. Its ground is level.
Project clipboardProjectOf(const Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

/// Adds what was copied where it was cut or, if it still stands there, beside that. The regions, teams and species that
/// it uses are added too, unless the project has the same ones. Gives the new ids.
Result<std::vector<Id>> pasteClipboardProject(Project& project, const Project& copied,
                                              const Shared<RayCaster>& models = {},
                                              PasteSource source = PasteSource::AnyProject);

} // namespace grandstand
