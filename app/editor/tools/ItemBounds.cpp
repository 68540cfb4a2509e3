#include "app/editor/tools/ItemBounds.h"

#include "core/stands/seats/SeatLayout.h"

namespace grandstand {

Bounds boundsOf(const Piece& piece) {
    return transformed(piece.model->bounds(), piece.transform);
}

Bounds boundsOf(const Project& project, const Pack& pack, const Tree& tree) {
    const auto species = static_cast<std::size_t>(project.species.indexOf(tree.species));
    Bounds bounds;
    bounds.add(tree.position);
    if (species < pack.species.size() && !pack.species[species].bounds.empty()) {
        // A crown is round, so its box does not grow as the tree turns.
        const Bounds& own = pack.species[species].bounds;
        const glm::mat4 placed = placementOf(tree);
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

Bounds boundsOf(const Path& path, const Pack& pack, glm::vec3 focus) {
    const Project& project = *path.front().as<Project>();
    const Node& top = path[std::min<std::size_t>(1, path.size() - 1)];
    const Tree* tree = top.as<Species>() != nullptr ? nearestTree(project, top.item->id, focus) : top.as<Tree>();
    if (tree != nullptr) {
        return boundsOf(project, pack, *tree);
    }
    Bounds bounds;
    if (const LostStand* lost = path.size() > 2 ? path[2].as<LostStand>() : nullptr) {
        for (const Block& block : lost->blocks) {
            bounds.add(boundsOf(block));
        }
        return bounds;
    }
    if (top.as<ReedBed>() != nullptr && top.index < pack.reeds.size()) {
        return pack.reeds[top.index].bounds;
    }
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (const Id& id = path.back().item->id; block.id == id || stand.id == id || block.region == id) {
                bounds.add(boundsOf(block));
            }
        }
    }
    for (const Piece& piece : pack.scenery) {
        if (top.as<PlacedModel>() != nullptr && piece.source == top.item->id) {
            bounds.add(boundsOf(piece));
        }
    }
    return bounds;
}

Bounds groundBounds(const Pack& pack) {
    const glm::vec3 corner = atHeight(glm::vec2(pack.fieldSize) / 2.0F, static_cast<float>(pack.fieldLevel));
    Bounds bounds = transformed({corner * glm::vec3(-1, 1, -1), corner}, pack.field().matrix());
    for (const Piece& piece : pack.scenery) {
        if (piece.name != "Grounds") {
            bounds.add(boundsOf(piece));
        }
    }
    return bounds;
}

const Tree* nearestTree(const Project& project, const Id& species, glm::vec3 focus) {
    const Tree* nearest = nullptr;
    const auto distance = [&](const Tree& tree) { return glm::distance(glm::vec3(tree.position), focus); };
    for (const Tree& tree : project.trees) {
        if (tree.species == species && (nearest == nullptr || distance(tree) < distance(*nearest))) {
            nearest = &tree;
        }
    }
    return nearest;
}

glm::mat4 placementOf(const Tree& tree) {
    return placement(tree.position, static_cast<float>(glm::radians(tree.yaw)), static_cast<float>(tree.scale));
}

} // namespace grandstand
