#include "core/edit/trees/BranchShaping.h"

#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"
#include "core/foliage/BranchSkeleton.h"
#include "core/project/Limits.h"

#include <unordered_set>

namespace grandstand {
namespace {

const Species& speciesHolding(const Project& project, const Id& part) {
    return *pathTo(project, part)[1].as<Species>();
}

void span(Branch& branch, glm::vec3 vector) {
    aim(branch, vector);
    branch.length = clampedFor<Branch>("length", rounded<double>(glm::length(vector), 100));
}

Result<> checkBranchRoom(const Species& species, std::size_t more) {
    if (species.branches.size() + more > maxBranches) {
        return fail("There is no room for more branches: the limit is " + std::to_string(maxBranches) + ".");
    }
    return {};
}

/// `turned` gives a copy's azimuth, in degrees, from its original's.
Result<Id> copyFamily(Project& project, const Id& id, const std::function<double(double)>& turned) {
    const Species species = speciesHolding(project, id);
    const std::vector<CenterLine> limbs = buildSkeleton(species);
    std::unordered_set<std::string> names;
    for (const Branch& branch : species.branches) {
        names.insert(branch.name);
    }
    std::vector<Id> copyIds(limbs.size());
    std::vector<Branch> copies;
    for (const std::size_t index : parentsFirst(limbs)) {
        Branch copy = species.branches[index];
        const Id parent = limbs[index].parent ? copyIds[*limbs[index].parent] : Id();
        if (copy.id != id && parent.empty()) {
            continue;
        }
        copy.id = copyIds[index] = newId();
        copy.parent = parent.empty() ? copy.parent : parent;
        copy.azimuth = rounded(std::remainder(turned(copy.azimuth), 360), 10);
        const glm::vec3 origin =
            directionOf(turned(glm::degrees(yawOf(copy.origin))), 0) * glm::length(inPlan(copy.origin));
        copy.origin = rounded(clampedFor<Branch>("origin", glm::dvec3(origin.x, copy.origin.y, origin.z)), 1000);
        copy.grown = false;
        copy.sprouts = 0;
        constexpr std::size_t longestStem = 200;
        const std::string stem = copy.name.substr(0, longestStem) + " copy";
        copy.name = stem;
        for (int number = 2; !names.insert(copy.name).second; ++number) {
            copy.name = stem + " " + std::to_string(number);
        }
        copies.push_back(copy);
    }
    return checkBranchRoom(species, copies.size()).map([&] {
        List<Branch>& branches = edit<Species>(project, species.id).branches;
        for (const Branch& copy : copies) {
            branches.add(copy);
        }
        return copies.front().id;
    });
}

} // namespace

std::vector<Id> withTwigs(const Project& project, std::vector<Id> branches) {
    std::unordered_set<Id> taken(branches.begin(), branches.end());
    for (const Species& species : project.species) {
        for (const std::size_t index : parentsFirst(buildSkeleton(species))) {
            if (const Branch& branch = species.branches[index];
                taken.contains(branch.parent) && taken.insert(branch.id).second) {
                branches.push_back(branch.id);
            }
        }
    }
    return branches;
}

Result<> moveTip(Project& project, const Id& branch, glm::vec3 tip) {
    const Species& species = speciesHolding(project, branch);
    Branch moved;
    span(moved, tip - buildSkeleton(species)[species.branches.indexOf(branch)].origin);
    Result<> done;
    for (const char* key : {"azimuth", "elevation", "length"}) {
        const Parameter& parameter = *schemaOf<Branch>().parameter(key);
        done = done.and_then([&] { return setParameter(project, branch, parameter, parameter.get(moved)); });
    }
    return done;
}

Result<> drawBranch(Project& project, const Id& species, const BranchStart& start, glm::vec3 tip, const Id& id) {
    constexpr double radiusPerLength = 0.022;
    const Species& before = *project.species.find(species);
    Branch branch{{id, unusedName(before.branches, "Drawn 1")}, start.parent, rounded(start.along, 1000)};
    span(branch, tip - start.origin);
    branch.gnarl = 0.4;
    branch.radius = radiusPerLength * branch.length;
    if (const Branch* parent = before.branches.find(start.parent)) {
        constexpr double mostShareOfParent = 0.6;
        branch.radius = std::min(branch.radius, mostShareOfParent * parent->radius * (1 - parent->taper * start.along));
        branch.ghost = parent->ghost;
        branch.sprouts =
            parent->sprouts > 0 && std::cmp_less(parent->sprouts, before.levels.size()) ? parent->sprouts + 1 : 0;
    } else {
        branch.origin = clampedFor<Branch>("origin", rounded<glm::dvec3>(start.origin, 100));
        branch.ghost = !before.trunkFile.empty();
    }
    constexpr double leastRadius = 0.003;
    branch.radius = std::max(rounded(branch.radius, 1000), leastRadius);
    return checkBranchRoom(before, 1).map([&] { edit<Species>(project, species).branches.add(branch); });
}

Result<Id> turnedCopy(Project& project, const Id& branch, double turn) {
    return copyFamily(project, branch, [&](double azimuth) { return azimuth + turn; });
}

Result<Id> mirroredCopy(Project& project, const Id& branch, double planeYaw) {
    return copyFamily(project, branch, [&](double azimuth) { return 2 * planeYaw - azimuth; });
}

void forgetEdits(Project& project, const Id& branch) {
    edit<Branch>(project, branch).edited = 0;
}

} // namespace grandstand
