#include "core/project/checks/LimitChecks.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"
#include "core/project/Limits.h"

#include <map>
#include <set>

namespace grandstand {
namespace {

/// `what` ends in the words before a number, such as "the species have".
Result<> checkCount(const std::string& what, double count, const std::string& noun, std::size_t limit) {
    if (count > static_cast<double>(limit)) {
        return fail(what + " " + formatFixed(count, 0) + " " + noun + ", over the limit of " + std::to_string(limit));
    }
    return {};
}

double reedsAskedFor(const Project& project) {
    double reeds = 0;
    for (const ReedBed& bed : project.reeds) {
        for (const Patch& patch : bed.patches) {
            reeds += halfTurn * patch.radius * patch.radius * bed.density;
        }
    }
    return reeds;
}

} // namespace

Result<> checkRecipe(const Species& species) {
    // By level: how many branches grow on one that sprouts it.
    std::array<double, maxGrowthLevels + 2> offspring{};
    for (std::size_t level = std::min<std::size_t>(species.levels.size(), maxGrowthLevels); level > 0; --level) {
        offspring[level] = species.levels[level - 1].count * (1 + offspring[level + 1]);
    }
    double most = offspring[1];
    const Parameter& sprouts = *schemaOf<Branch>().parameter("sprouts");
    for (const Branch& branch : species.branches) {
        if (!branch.grown || branch.isEdited(sprouts)) {
            most += 1 + offspring[branch.sprouts];
        }
    }
    return checkCount("species " + inQuotes(species.name) + " could grow", most, "branches", maxBranches);
}

Result<> checkPlantLimits(const Project& project) {
    std::map<Id, std::set<int>> planted;
    for (const Tree& tree : project.trees) {
        planted[tree.species].insert(tree.variant);
    }
    double variants = 0;
    double leaves = 0;
    for (const Species& species : project.species) {
        planted[species.id].insert(0);
        const auto copies = static_cast<double>(planted[species.id].size());
        variants += copies;
        Result<> within = checkRecipe(species);
        for (const LeafGroup& group : species.leafGroups) {
            const auto count = static_cast<double>(leafCountOf(species, group));
            leaves += copies * count;
            within = within.and_then([&] {
                return checkCount("leaf group " + inQuotes(group.name) + " of " + inQuotes(species.name) + " has",
                                  count, "leaves", maxGroupLeaves);
            });
        }
        if (!within) {
            return within;
        }
    }
    return checkCount("the species have", leaves, "leaves", maxLeaves)
        .and_then([&] { return checkCount("the trees are of", variants, "species and variants", maxVariants); })
        .and_then([&] { return checkCount("the reed beds have", reedsAskedFor(project), "billboards", maxReeds); });
}

Result<> checkLimits(const Project& project) {
    if (project.poses.empty()) {
        return fail("there must be at least one pose");
    }
    Result<> within;
    forEachItem(project, [&](const Path& path) {
        const Node& node = path.back();
        for (const Parameter& parameter : node.schema->parameters) {
            if (const auto valid = parameter.validate(parameter.get(*node.item)); !valid) {
                within = fail("the " + std::string(parameter.key) + " of " + mention(path), valid.error());
            }
        }
        if (node.list != nullptr && node.index >= node.list->limit) {
            within = fail("there are more " + std::string(node.list->key) + " than the limit of " +
                          std::to_string(node.list->limit));
        }
    });
    return within.and_then([&] { return checkPlantLimits(project); });
}

} // namespace grandstand
