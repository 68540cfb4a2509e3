#pragma once

#include "core/project/ItemPath.h"

// Shaping a species by hand. Points are in the tree's own space. `regrow` must follow, to bring grown branches up to
// date.

namespace grandstand {

/// Aims and sizes a branch so that it ends at `tip`.
Result<> moveTip(Project& project, const Id& branch, glm::vec3 tip);

/// Where a new branch starts: part of the way along another or, with no parent, at a free point.
struct BranchStart {
    Id parent;
    double along = 1;
    glm::vec3 origin{0};
};

/// Adds a branch in proportion to its parent, on which the recipe's next level sprouts. One without a parent is a ghost
/// where the species has an imported trunk.
Result<> drawBranch(Project& project, const Id& species, const BranchStart& start, glm::vec3 tip, const Id& id);

/// These copy a branch and all that grows on it as branches drawn by hand. The first turns the copy about Y, and the
/// second reflects it in the upright plane that runs towards `planeYaw`. Both take degrees.
Result<Id> turnedCopy(Project& project, const Id& branch, double turn);
Result<Id> mirroredCopy(Project& project, const Id& branch, double planeYaw);

/// Gives a grown branch back to the recipe.
void forgetEdits(Project& project, const Id& branch);

/// `branches` and all that grow on them.
std::vector<Id> withTwigs(const Project& project, std::vector<Id> branches);

} // namespace grandstand
