#include "core/foliage/Bark.h"

namespace grandstand {
namespace {

/// The radius at `u`, as a share of the radius at the origin. It closes to a point at the tip.
float taper(float u, bool flares) {
    return (u < 1 ? 1 - 0.72F * u : 0) + (flares ? 0.55F * std::exp(-u * 22) : 0);
}

void addLimb(Mesh& mesh, const Branch& branch, const Limb& limb, int sides, int segments, Color color) {
    const bool flares = branch.parent.empty();
    const auto radius = static_cast<float>(branch.radius);
    const float repeats = std::max(1.0F, std::round(fullTurn * radius));
    glm::vec3 right = anyPerpendicular(limb.tangent(0));
    for (int ring = 0; ring <= segments; ++ring) {
        const float even = static_cast<float>(ring) / static_cast<float>(segments);
        // A trunk's rings crowd towards its foot, where it flares.
        const float u = flares ? even * (0.25F + 0.75F * even) : even;
        const glm::vec3 tangent = limb.tangent(u);
        right = unitOr(right - tangent * glm::dot(right, tangent), anyPerpendicular(tangent));
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (int side = 0; side <= sides; ++side) {
            const float part = static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec3 outwards =
                right * std::cos(fullTurn * part) + glm::cross(tangent, right) * std::sin(fullTurn * part);
            mesh.vertices.push_back({limb.at(u) + outwards * (radius * taper(u, flares)),
                                     outwards,
                                     {part * repeats, -u * static_cast<float>(branch.length)},
                                     vertexColor(color, 0.8F)});
        }
        if (ring > 0) {
            mesh.joinRings(first - sides - 1, first, sides + 1);
        }
    }
}

} // namespace

Mesh buildBark(const Species& species, std::span<const Limb> limbs, int level) {
    double thickest = 0;
    for (const Branch& branch : species.branches) {
        thickest = std::max(thickest, branch.ghost ? 0 : branch.radius);
    }
    Mesh mesh;
    for (std::size_t index = 0; index < limbs.size(); ++index) {
        const Branch& branch = species.branches[index];
        const double girth = branch.radius / thickest;
        if (branch.ghost || branch.length <= 0 || (level > 0 && girth < 0.25)) {
            continue;
        }
        const int sides = 3 + static_cast<int>(girth * (level > 0 ? 2 : 9));
        const int segments = level > 0 ? 2 : 3 + static_cast<int>(girth * 7);
        addLimb(mesh, branch, limbs[index], sides, segments, species.barkColor);
    }
    return mesh;
}

} // namespace grandstand
