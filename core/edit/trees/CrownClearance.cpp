#include "core/edit/trees/CrownClearance.h"

#include <algorithm>

namespace grandstand {

double crownRadiusOf(const Tree& tree, const Species* species) {
    if (species == nullptr) {
        return 4 * tree.scale;
    }
    double radius = species->levels.empty() ? 1 : std::max(1.0, species->crownWidth / 2);
    for (const LeafGroup& group : species->leafGroups) {
        radius = group.fillsVolume() ? std::max(radius, group.halfSize().x) : radius;
    }
    return radius * tree.scale;
}

std::vector<Shared<RayCaster>> crownObstacles(const Field& field, Shared<RayCaster> models, Scene builtScenery) {
    std::vector<Shared<RayCaster>> obstacles;
    if (models) {
        obstacles.push_back(std::move(models));
    }
    std::erase_if(builtScenery, [&](const Piece& piece) { return piece.source != field.id; });
    if (!builtScenery.empty()) {
        obstacles.push_back(share(RayCaster(builtScenery)));
    }
    return obstacles;
}

bool crownMeets(const RayCaster& obstacles, const Tree& tree, const Species& species) {
    // At the crown's rim the rays are this far apart, so that no pillar slips between two.
    constexpr float thinnestPillar = 0.15F;
    constexpr float mostRays = 720;
    // Cosine of 60°.
    constexpr float steepestGround = 0.5F;
    constexpr int levels = 4;
    const auto radius = static_cast<float>(crownRadiusOf(tree, &species));
    const auto top = static_cast<float>(species.height * tree.scale);
    const float depth = top * (1 - static_cast<float>(species.crownBase));
    const auto rays = static_cast<int>(std::min(fullTurn * radius / thinnestPillar, mostRays));
    const float spacing = depth / levels;
    for (int level = 0; level < levels; ++level) {
        const glm::vec3 trunk =
            glm::vec3(tree.position) + worldUp * (top - spacing * (static_cast<float>(level) + 0.5F));
        for (int ray = 0; ray < rays; ++ray) {
            const glm::vec3 way = facing(fullTurn * static_cast<float>(ray) / static_cast<float>(rays));
            const auto side = obstacles.cast({trunk, way}, radius);
            const bool meetsWall = side && std::abs(side->normal.y) < steepestGround * glm::length(side->normal);
            const bool meetsRoof =
                !side && obstacles.cast({trunk + way * radius, worldUp}, level == 0 ? spacing / 2 : spacing);
            if (meetsWall || meetsRoof) {
                return true;
            }
        }
    }
    return false;
}

} // namespace grandstand
