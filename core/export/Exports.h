#pragma once

#include "core/bake/Baker.h"
#include "core/base/Progress.h"
#include "core/export/ExportRequest.h"

namespace grandstand {

/// Writes what `bake` made of `project`, if the export checks pass. On failure or cancel, an earlier export is left
/// whole.
Result<> exportAs(const Project& project, const Bake& bake, const ExportRequest& request,
                  const Progress& progress = {});

/// The pack as a game gets it, without the matches or the scenery that the project leaves out. A web preview keeps its
/// matches regardless.
Pack packToExport(const Project& project, Pack pack);

} // namespace grandstand
