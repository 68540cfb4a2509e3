#include "core/foliage/TreeBuilding.h"

#include "core/foliage/BarkMesh.h"
#include "core/foliage/BranchGrowth.h"
#include "core/foliage/CrownShading.h"
#include "core/foliage/LeafPlacement.h"
#include "core/runtime/plants/TreeLod.h"

namespace grandstand {
namespace {

/// Whether it has no texture, and the plain white or light grey that programs give to what has no material.
bool isUnpainted(const ModelPart& part) {
    constexpr int darkestDefaultGrey = 127;
    return !part.texture && std::ranges::all_of(part.mesh.vertices, [](const Vertex& vertex) {
        return vertex.color.r >= darkestDefaultGrey && vertex.color.g == vertex.color.r &&
               vertex.color.b == vertex.color.r;
    });
}

/// Whether it is see-through, or has the texture of a part that is.
bool isOwnLeaves(const ModelPart& part, const Model& trunk) {
    return std::ranges::any_of(trunk.parts, [&](const ModelPart& other) {
        return other.opacity != Opacity::Opaque && (&other == &part || (part.texture && other.texture == part.texture));
    });
}

/// The imported trunk in the tree's own space. Its unpainted parts take the bark, wrapped round the Y axis.
Model placedTrunk(const Species& species, const TreeArt& art) {
    // Trees are always drawn with a texture.
    static const Shared<Image> white = share(Image(1, 1, glm::u8vec4(255)));
    Model trunk = art.trunk ? *art.trunk : Model();
    const glm::mat4 transform =
        placement(species.trunkOffset, 0, static_cast<float>(species.trunkScale)) * standingUp(species.trunkUp);
    for (std::size_t index = 0; ModelPart & part : trunk.parts) {
        const bool isLeaves = isOwnLeaves(art.trunk->parts[index++], *art.trunk);
        const bool takesBark = !isLeaves && (isUnpainted(part) || !species.barkImage.empty());
        const bool unmapped = takesBark && std::ranges::all_of(part.mesh.vertices, [](const Vertex& vertex) {
                                  return vertex.uv == glm::vec2(0);
                              });
        const glm::vec3 tint = isLeaves ? glm::vec3(1) : unitColor(vertexColor(species.barkColor));
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position = transform * glm::vec4(vertex.position, 1);
            vertex.normal = unitOr(transform * glm::vec4(vertex.normal, 0), worldUp);
            vertex.uv = unmapped ? glm::vec2(vertex.position.x + vertex.position.z, -vertex.position.y) : vertex.uv;
            vertex.color = toTexel(takesBark ? tint : tint * unitColor(vertex.color));
        }
        part.texture = takesBark ? art.bark : part.texture ? part.texture : white;
        // Trees are not sorted, so nothing on them can blend.
        part.opacity = part.opacity == Opacity::Opaque ? Opacity::Opaque : Opacity::Cutout;
    }
    return trunk;
}

/// Calls `visit(point, reach)` for balls that between them hold the whole tree, however its leaves turn.
void forEachBall(const Model& wood, const std::vector<Pack::LeafGroup>& groups, const auto& visit) {
    constexpr float leastReach = 0.01F;
    visit(glm::vec3(0), leastReach);
    for (const ModelPart& part : wood.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            visit(vertex.position, 0.0F);
        }
    }
    for (const Pack::LeafGroup& group : groups) {
        const auto reach = static_cast<float>(std::hypot(group.size.x / 2, group.size.y));
        for (const LeafRecord& leaf : group.leaves) {
            visit(leaf.anchor, reach * static_cast<float>(leaf.size) / 255);
        }
    }
}

void measure(Pack::Species& tree, const Model& wood) {
    forEachBall(wood, tree.groups,
                [&](glm::vec3 point, float reach) { tree.bounds.add(Bounds{point - reach, point + reach}); });
    tree.hull = {
        .center = tree.bounds.center(), .radius = 0, .halfHeight = (tree.bounds.high.y - tree.bounds.low.y) / 2};
    forEachBall(wood, tree.groups, [&](glm::vec3 point, float reach) {
        tree.hull.radius = std::max(tree.hull.radius, glm::length(inPlan(point - tree.hull.center)) + reach);
    });
}

} // namespace

Pack::Species buildTree(const Species& recipe, int variant, const TreeArt& art) {
    const Species species = grown(recipe, variant);
    const std::vector<CenterLine> centerLines = buildSkeleton(species);
    std::vector<std::vector<LeafRecord>> leaves(art.leaves.size());
    std::vector<CrownShading::LeafCloud> clouds;
    for (std::size_t index = 0; index < leaves.size(); ++index) {
        const LeafGroup& group = species.leafGroups[index];
        leaves[index] = placeLeaves(species, centerLines, group, art.leaves[index].count, variant);
        clouds.push_back({.leaves = leaves[index],
                          .size = static_cast<float>(group.size),
                          .share = static_cast<float>(group.seasons[static_cast<std::size_t>(Season::Summer)].share)});
    }
    CrownShading shading(clouds);
    Pack::Species tree{.name = variantName(species.name, variant), .sway = species.sway};
    for (std::size_t index = 0; index < leaves.size(); ++index) {
        shading.shade(clouds[index]);
        Pack::LeafGroup& group = tree.groups.emplace_back(packedGroup(species.leafGroups[index]));
        group.size.x *= art.leaves[index].aspect;
        group.atlas = art.leaves[index].atlas;
        group.leaves = Records(std::move(leaves[index]));
    }

    const Model trunk = placedTrunk(species, art);
    for (int level = 0; level < meshLevelCount; ++level) {
        Model wood = trunk;
        if (Mesh bark = buildBark(species, centerLines, level == 0 ? 0 : reachOf(tree.hull) / levelStarts[level - 1]);
            !bark.indices.empty()) {
            wood.parts.push_back({std::move(bark), art.bark});
        }
        if (level == 0) {
            measure(tree, wood);
        }
        for (ModelPart& part : wood.parts) {
            shading.shade(part.mesh);
        }
        if (!wood.parts.empty()) {
            tree.bark.push_back({"Level " + std::to_string(level), species.id, share(std::move(wood))});
        }
    }
    return tree;
}

std::string variantName(const std::string& species, int variant) {
    return variant == 0 ? species : species + "#" + std::to_string(variant);
}

} // namespace grandstand
