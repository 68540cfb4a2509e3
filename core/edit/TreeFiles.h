#pragma once

#include "core/bake/Specimen.h"
#include "core/formats/ModelExport.h"

// Models of single trees, in and out. Errors name the file.

namespace grandstand {

/// Adds a species whose wood is the model at `path`, stood on the ground in the file's own unit, with a volume of
/// leaves round its upper part.
Result<Id> importTrunk(Project& project, const std::string& path);

/// Refuses a tree with nothing to show, or with a file that cannot be read.
Result<> exportTree(const Project& project, const Specimen& specimen, ModelFormat format, const std::string& path);

} // namespace grandstand
