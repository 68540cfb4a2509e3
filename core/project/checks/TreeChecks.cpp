#include "core/project/checks/TreeChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

namespace grandstand {

void checkBranchLoops(const Project& project, Problems& problems) {
    for (const Species& species : project.species) {
        const std::vector<bool> inLoop = branchesInLoops(species);
        for (std::size_t index = 0; index < inLoop.size(); ++index) {
            const Branch& branch = species.branches[index];
            if (inLoop[index]) {
                problems.push_back({.severity = Problem::Severity::Error,
                                    .message = "Branch " + inQuotes(branch.name) + " of " + inQuotes(species.name) +
                                               " is its own ancestor.",
                                    .item = branch.id,
                                    .fixLabel = "Detach it",
                                    .fix = [id = branch.id](Project& fixed) {
                                        schemaOf<Branch>().parameter("parent")->set(editItem(fixed, id), Id());
                                    }});
            }
        }
    }
}

void checkLeavesHaveBranches(const Project& project, Problems& problems) {
    for (const Species& species : project.species) {
        double weight = 0;
        for (const Branch& branch : species.branches) {
            weight += branch.leafWeight;
        }
        for (const LeafGroup& group : species.leafGroups) {
            if (group.rule == LeafRule::Branches && leafCountOf(species, group) > 0 && weight == 0) {
                problems.push_back({.message = "No branch of " + inQuotes(species.name) + " takes leaves, so the " +
                                               std::to_string(group.count) + " of " + inQuotes(group.name) +
                                               " do not show.",
                                    .item = group.id});
            }
        }
    }
}

} // namespace grandstand
