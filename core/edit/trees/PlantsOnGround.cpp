#include "core/edit/trees/PlantsOnGround.h"

namespace grandstand {
namespace {

template <class Plant>
void keepOnGround(List<Plant>& plants, const List<Plant>& before, const GroundSurface& ground) {
    // An edit that moves plants leaves them in their order.
    for (std::size_t index = 0; !plants.isSameAs(before) && index < std::min(plants.size(), before.size()); ++index) {
        const glm::dvec3 from = before[index].position;
        const glm::dvec3 to = plants[index].position;
        if (to != from && to.y == from.y && plants[index].id == before[index].id) {
            plants.edit(index).position = ground.moved(from, {to.x, to.z});
        }
    }
}

} // namespace

void keepPlantsOnGround(Project& project, const Project& before, const GroundSurface& ground) {
    keepOnGround(project.trees, before.trees, ground);
    for (std::size_t bed = 0; bed < std::min(project.reeds.size(), before.reeds.size()); ++bed) {
        if (!project.reeds[bed].patches.isSameAs(before.reeds[bed].patches)) {
            keepOnGround(project.reeds.edit(bed).patches, before.reeds[bed].patches, ground);
        }
    }
}

} // namespace grandstand
