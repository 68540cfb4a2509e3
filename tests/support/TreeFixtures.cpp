#include "tests/support/TreeFixtures.h"

#include "core/edit/items/ItemEditing.h"
#include "core/foliage/BranchGrowth.h"

namespace grandstand {

Pack::Species builtTree(const Species& species, int variant) {
    return buildTree(species, variant, {.leaves = std::vector<PlantSprites>(species.leafGroups.size())});
}

Project projectOf(const Species& species) {
    Project project;
    project.species.add(species);
    return project;
}

void must(const Result<>& result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
}

void setByHand(Project& project, const Id& item, std::string_view key, const Value& value) {
    must(setParameter(project, Id(item), *pathTo(project, item).back().schema->parameter(key), value));
    must(regrow(project));
}

glm::vec3 evenDirection(int index, int count) {
    const float y = 2 * (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 1;
    return facing(2.39996F * static_cast<float>(index)) * std::sqrt(1 - y * y) + worldUp * y;
}

} // namespace grandstand
