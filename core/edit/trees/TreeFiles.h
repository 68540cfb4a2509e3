#pragma once

#include "core/bake/trees/SingleTreeBaker.h"
#include "core/export/Exports.h"

// Models of single trees, in and out. Errors name the file.

namespace grandstand {

/// Adds a species whose wood is the model at `path`, stood on the ground in the file's own unit, with a volume of
/// leaves round its upper part unless it has cut-out leaves of its own. `notes` is told what was left out.
Result<Id> importTrunk(Project& project, const std::string& path, std::vector<std::string>* notes = nullptr);

/// `request` must be for a scene's format. Refuses a tree with nothing to show, and what `exportAs` refuses.
Result<> exportTree(const Project& project, const TreeVariant& treeVariant, const ExportRequest& request,
                    const OutputGuard& guard);

} // namespace grandstand
