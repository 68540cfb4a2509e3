#include "app/editor/viewrules/PlantBounds.h"

namespace grandstand {

Bounds boundsOf(const Project& project, const Pack& pack, const Tree& tree) {
    const auto species = static_cast<std::size_t>(project.species.indexOf(tree.species));
    Bounds bounds;
    bounds.add(tree.position);
    if (species < pack.species.size() && !pack.species[species].bounds.empty()) {
        // A crown is round, so its box does not grow as the tree turns.
        const Bounds& own = pack.species[species].bounds;
        const glm::mat4 placed =
            placement(tree.position, static_cast<float>(glm::radians(tree.yaw)), static_cast<float>(tree.scale));
        const glm::vec3 half = (own.high - own.low) / 2.0F;
        const glm::vec3 x = placed[0] * half.x;
        const glm::vec3 z = placed[2] * half.z;
        const glm::vec3 reach = glm::sqrt(x * x + z * z) + glm::vec3(placed[1]) * half.y;
        const glm::vec3 middle = placed * glm::vec4(own.center(), 1);
        bounds.add(middle - reach);
        bounds.add(middle + reach);
    }
    return bounds;
}

} // namespace grandstand
