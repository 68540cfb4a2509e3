#pragma once

#include "core/project/Project.h"

// A found block that the artist deletes stays deleted when its model's seats are found again.

namespace grandstand {

/// If `id` is a found block or stand that is about to be deleted, notes that with its model.
void noteDeletedBlocks(Project& project, const Id& id);

/// Takes out of `found` the blocks that were deleted from `model`, and gives their number. `kept` are the stands that
/// it has now.
std::size_t leaveOutDeletedBlocks(const PlacedModel& model, std::span<const Stand> kept, std::vector<Stand>& found);

} // namespace grandstand
