#pragma once

#include "core/formats/models/rigs/RiggedImport.h"
#include "core/project/items/People.h"

namespace grandstand {

/// Hides a new character's weapons, and the coarser copies of its body. Gives a sentence on each kind that it has
/// found.
std::vector<std::string> hideUnwantedParts(Person& person, const ImportedRig& rig);

} // namespace grandstand
