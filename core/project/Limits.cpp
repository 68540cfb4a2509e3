#include "core/project/Limits.h"

#include "core/project/Navigation.h"

namespace grandstand {

Result<> checkLimits(const Project& project) {
    Result<> within;
    std::size_t leaves = 0;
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
        leaves += node.as<LeafGroup>() != nullptr ? node.as<LeafGroup>()->count : 0;
    });
    if (within && leaves > maxLeaves) {
        return fail("the species have " + std::to_string(leaves) + " leaves, over the limit of " +
                    std::to_string(maxLeaves));
    }
    return within;
}

} // namespace grandstand
