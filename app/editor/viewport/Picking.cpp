#include "app/editor/viewport/Picking.h"

#include "core/stands/BlockShape.h"
#include "core/stands/RayCaster.h"
#include "core/stands/Seats.h"

namespace grandstand {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

/// How far along `ray` it enters a ball, or `never`.
float distanceToBall(const Ray& ray, glm::vec3 center, float radius) {
    const float along = glm::dot(center - ray.origin, ray.direction);
    const float aside = glm::distance(ray.origin + ray.direction * along, center);
    return along > 0 && aside < radius ? along - std::sqrt(radius * radius - aside * aside) : never;
}

Bounds blockBounds(const Block& block) {
    const BlockShape shape(block);
    Bounds bounds;
    for (const glm::vec2 corner : shape.outline()) {
        bounds.add(atHeight(corner, static_cast<float>(block.position.y)));
    }
    bounds.add(shape.point(0, shape.depth(), shape.treadHeight(block.rows) + builtInHeadLine));
    return bounds;
}

Bounds treeBounds(const Project& project, const Pack& pack, const Tree& tree) {
    const auto species = static_cast<std::size_t>(project.species.indexOf(tree.species));
    Bounds bounds;
    bounds.add(tree.position);
    if (species < pack.species.size() && !pack.species[species].bounds.empty()) {
        bounds.add(transformed(pack.species[species].bounds, placementOf(tree)));
    }
    return bounds;
}

Bounds pieceBounds(const Piece& piece) {
    return transformed(piece.model->bounds(), piece.transform);
}

bool mayHit(const Ray& ray, const Bounds& bounds) {
    return !bounds.empty() && (glm::distance(ray.origin, bounds.center()) < bounds.radius() ||
                               distanceToBall(ray, bounds.center(), bounds.radius()) < never);
}

Bounds groundBounds(const Pack& pack) {
    const glm::vec3 corner = atHeight(glm::vec2(pack.fieldSize) / 2.0F, static_cast<float>(pack.fieldLevel));
    Bounds bounds;
    bounds.add(corner);
    bounds.add(corner * glm::vec3(-1, 1, -1));
    for (const Piece& piece : pack.scenery) {
        if (piece.name != "Grounds") {
            bounds.add(pieceBounds(piece));
        }
    }
    return bounds;
}

} // namespace

glm::mat4 placementOf(const Tree& tree) {
    return placement(tree.position, static_cast<float>(glm::radians(tree.yaw)), static_cast<float>(tree.scale));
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

Id pickItem(const Project& project, const Pack& pack, const Ray& ray) {
    Id picked;
    float nearest = never;
    const auto offer = [&](const Id& id, float distance) {
        if (distance < nearest) {
            nearest = distance;
            picked = id;
        }
    };
    Scene inReach;
    std::ranges::copy_if(pack.scenery, std::back_inserter(inReach),
                         [&](const Piece& piece) { return mayHit(ray, pieceBounds(piece)); });
    if (const auto hit = RayCaster(inReach).cast(ray)) {
        offer(inReach[hit->piece].source, hit->distance);
    }
    // Spectators count too, since a block laid on a model has no structure of its own.
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            const Seating seating = mayHit(ray, blockBounds(block)) ? layOutSeats(block) : Seating();
            for (const Seat& seat : seating.seats) {
                offer(block.id, distanceToBall(ray, seat.position + 0.7F * worldUp, 0.6F));
            }
        }
    }
    for (const Tree& tree : project.trees) {
        const Bounds bounds = treeBounds(project, pack, tree);
        offer(tree.id, distanceToBall(ray, bounds.center(), 0.45F * (bounds.high.y - bounds.low.y)));
    }
    return picked;
}

Bounds boundsOf(const Path& path, const Pack& pack, glm::vec3 focus) {
    const Project& project = *path.front().as<Project>();
    const Node& top = path[std::min<std::size_t>(1, path.size() - 1)];
    const Tree* tree = top.as<Species>() != nullptr ? nearestTree(project, top.item->id, focus) : top.as<Tree>();
    if (tree != nullptr) {
        return treeBounds(project, pack, *tree);
    }
    Bounds bounds;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (const Id& id = path.back().item->id; block.id == id || stand.id == id || block.region == id) {
                bounds.add(blockBounds(block));
            }
        }
    }
    for (const Piece& piece : pack.scenery) {
        if (top.as<PlacedModel>() != nullptr && piece.source == top.item->id) {
            bounds.add(pieceBounds(piece));
        }
    }
    return bounds.empty() ? groundBounds(pack) : bounds;
}

} // namespace grandstand
