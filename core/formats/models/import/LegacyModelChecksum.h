#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Whether the file of `placed` is the one on which a version 1 project found its seats. That release took its digest
/// of every triangle as Assimp gave it, with none left out, turned over or sorted, so this reads the file in that way.
bool hasVersionOneDigest(const PlacedModel& placed);

} // namespace grandstand
