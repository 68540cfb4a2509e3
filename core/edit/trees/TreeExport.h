#pragma once

#include "core/bake/trees/SingleTreeBaker.h"
#include "core/export/Exports.h"

namespace grandstand {

/// Writes a model of one tree. Errors name the file.
/// `request` must be for a scene's format. Refuses a tree with nothing to show, and what `exportAs` refuses.
Result<> exportTree(const Project& project, const TreeVariant& treeVariant, const ExportRequest& request,
                    const OverwriteGuard& guard);

} // namespace grandstand
