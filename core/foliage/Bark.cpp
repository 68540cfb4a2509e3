#include "core/foliage/Bark.h"

#include "core/base/Hash.h"
#include "core/foliage/Growth.h"

namespace grandstand {
namespace {

/// A branch as one level of detail draws it.
struct Tube {
    const Branch* branch = nullptr;
    const Limb* limb = nullptr;
    /// 0 where it is left out.
    float radius = 0;
    /// Where each child starts, and the share of the wood that it takes.
    std::vector<std::pair<float, float>> forks;
    std::vector<float> rings{0, 1};

    bool flares() const { return !limb->parent && limb->origin.y < 0.1F && limb->span.y > 0; }

    float radiusAt(float u) const {
        float wood = 1;
        for (const auto& [along, share] : forks) {
            wood -= along < u ? share : 0;
        }
        const float fromFoot = u * static_cast<float>(branch->length) / radius;
        const float swelling = flares() ? 0.55F * std::exp(-fromFoot / 1.3F) : 0.25F * std::exp(-fromFoot / 2);
        return radius * (std::pow(std::max(wood, 0.06F), 1 / static_cast<float>(pipePower)) *
                             (1 - static_cast<float>(branch->taper) * u) +
                         swelling);
    }

    void addRing(float u, float room) {
        if (std::ranges::none_of(rings, [&](float ring) { return std::abs(ring - u) <= room; })) {
            rings.insert(std::ranges::upper_bound(rings, u), u);
        }
    }
};

/// Adds rings until the centre line strays from its chords by about `tolerance` at most.
void addRingsForShape(Tube& tube, float tolerance) {
    float curvature = 8 * glm::length(tube.limb->bow);
    for (float rate = 40; const glm::vec3& crook : tube.limb->crooks) {
        curvature += rate * glm::length(crook);
        rate *= 2.4F;
    }
    const int segments = std::clamp(static_cast<int>(std::sqrt(curvature / (8 * tolerance))) + 1, 1, 18);
    for (int ring = 1; ring < segments; ++ring) {
        tube.addRing(static_cast<float>(ring) / static_cast<float>(segments), 0.45F / static_cast<float>(segments));
    }
    if (tube.radius > 2 * tolerance) {
        for (const float radii : {0.7F, 1.8F, 4.0F}) {
            const float u = radii * tube.radius / static_cast<float>(tube.branch->length);
            tube.addRing(std::min(u, 1.0F), 0.25F * u);
        }
    }
}

void addTube(Mesh& mesh, const Tube& tube, float tolerance, Color color) {
    const int sides = std::clamp(static_cast<int>(5.0F * std::sqrt(tube.radius / tolerance)), 3, 16);
    // A prism looks thinner than its circle, by this much on average.
    const float widening = halfTurn / static_cast<float>(sides) / std::sin(halfTurn / static_cast<float>(sides));
    const float repeats = std::max(1.0F, std::round(fullTurn * tube.radius));
    // On thin wood the picture wraps once, and shrinks along the limb as it does round it.
    const float repeatsAlong =
        static_cast<float>(tube.branch->length) * std::min(repeats / (fullTurn * tube.radius), 3.0F);
    glm::vec3 right = anyPerpendicular(tube.limb->tangent(0));
    const auto addRing = [&](float u, float radius) {
        const glm::vec3 tangent = tube.flares() && u == 0 ? worldUp : tube.limb->tangent(u);
        const glm::vec3 center = tube.limb->at(u);
        right = unitOr(right - tangent * glm::dot(right, tangent), anyPerpendicular(tangent));
        const float roots = tube.flares() && sides > 9 ? 0.22F * std::exp(-center.y / tube.radius) : 0;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (int side = 0; side <= sides; ++side) {
            const float part = static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec3 outwards =
                right * std::cos(fullTurn * part) + glm::cross(tangent, right) * std::sin(fullTurn * part);
            mesh.vertices.push_back(
                {center + outwards * (radius * widening * (1 + roots * std::cos(5 * fullTurn * part))),
                 outwards,
                 {part * repeats, -u * repeatsAlong},
                 vertexColor(color)});
        }
        if (u > 0) {
            mesh.joinRings(first - sides - 1, first, sides + 1);
        }
    };
    const bool blunt = tube.radiusAt(1) > tolerance / 2 || tube.rings.size() == 2;
    for (const float u : tube.rings) {
        addRing(u, u < 1 || blunt ? tube.radiusAt(u) : 0);
    }
    if (tube.radiusAt(1) > tolerance / 2) {
        addRing(1, 0);
    }
}

} // namespace

Mesh buildBark(const Species& species, std::span<const Limb> limbs, float pixel) {
    const float thinnest = 0.42F * pixel;
    std::vector<Tube> tubes(limbs.size());
    std::vector<bool> bearsWood(limbs.size());
    std::vector<std::size_t> order = parentsFirst(limbs);
    std::ranges::reverse(order);
    float height = 0;
    for (const std::size_t index : order) {
        const Branch& branch = species.branches[index];
        const auto radius = static_cast<float>(branch.radius);
        Tube& tube = tubes[index];
        tube.branch = &branch;
        tube.limb = &limbs[index];
        height = std::max(height, glm::length(limbs[index].at(1)));
        if (branch.ghost || branch.length <= 0) {
            continue;
        }
        const bool drawnByLot = chance(branch.seed(), 0) * thinnest < radius;
        tube.radius = bearsWood[index] ? radius : drawnByLot ? std::max(radius, thinnest) : 0;
        if (const auto parent = limbs[index].parent) {
            const Branch& stock = species.branches[*parent];
            const auto along = static_cast<float>(branch.along);
            tubes[*parent].forks.emplace_back(
                along, std::pow(branch.radius / (stock.radius * (1 - stock.taper * along)), pipePower));
            if (tube.radius > 0) {
                tubes[*parent].addRing(along, 0);
                bearsWood[*parent] = true;
            }
        }
    }
    const float tolerance = std::max({0.004F * height, 1.5F * pixel, 1e-4F});
    Mesh mesh;
    for (Tube& tube : tubes) {
        if (tube.radius > 0) {
            addRingsForShape(tube, tolerance);
            addTube(mesh, tube, tolerance, species.barkColor);
        }
    }
    return mesh;
}

} // namespace grandstand
