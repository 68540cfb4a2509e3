#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Adds a block that faces the field from `place`, to `stand` or, where that is empty, to a new stand.
Result<Id> addBlockAt(Project& project, Id stand, glm::dvec2 place);

/// `block` as the model for a new one: its parameters, without its paint or listed seats.
Block patternOf(Block block);

/// The lowest that is above every block's.
int unusedBlockNumber(const Project& project);

/// Whether the project has room for `seats` more.
Result<> checkRoomForSeats(const Project& project, std::size_t seats);

/// Readies the copy of a stand or a block to be moved to its place: it is shown and unlocked.
void revealCopy(auto& standOrBlock) {
    standOrBlock.hidden = standOrBlock.locked = false;
}

} // namespace grandstand
