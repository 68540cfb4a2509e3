#pragma once

#include "core/project/Project.h"

#include <span>

namespace grandstand {

/// Adds a stand of blocks that overhang the back rows of the built blocks among `ids`, and gives its id. They share one
/// rise: the least for a good sightline, within the steepest usual rake. A stand that is wholly built over hands its
/// roof up.
Result<Id> addTierAbove(Project& project, std::span<const Id> ids);

} // namespace grandstand
