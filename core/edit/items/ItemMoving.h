#pragma once

#include "core/edit/items/TurnAndShift.h"
#include "core/project/Project.h"
#include "core/spatial/RayCaster.h"

namespace grandstand {

/// Moves the free blocks, the trees and the gaze zones among `ids`, in the world.
/// Fails where one would leave the world.
Result<> moveItems(Project& project, std::span<const Id> ids, const Motion& motion);

/// Slides new stands, blocks and trees along until none stands on an older one. Fails where one would leave the world.
Result<> moveClear(Project& project, std::span<const Id> ids, const Shared<RayCaster>& models = {});

/// Whether one of `ids` stands where another item, not of them, does.
bool sharesAPlace(const Project& project, std::span<const Id> ids);

} // namespace grandstand
