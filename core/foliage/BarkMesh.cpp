#include "core/foliage/BarkMesh.h"

#include "core/base/Hash.h"
#include "core/base/Winding.h"
#include "core/foliage/BranchGrowth.h"

namespace grandstand {
namespace {

constexpr int mostSegments = 18;
constexpr float thinnestRadiusInPixels = 0.42F;
/// How far the mesh may stray from the true shape: as a share of the tree's height, or in pixels.
constexpr float toleranceOfHeight = 0.004F;
constexpr float toleranceInPixels = 1.5F;
/// In metres. A trunk that starts higher has no root flare.
constexpr float highestFlaringFoot = 0.1F;

/// A branch as one level of detail draws it.
struct Tube {
    const Branch* branch = nullptr;
    const CenterLine* centerLine = nullptr;
    /// 0 where it is left out.
    float radius = 0;
    /// Where each child starts, and the share of the wood that it takes.
    std::vector<std::pair<float, float>> forks;
    std::vector<float> rings{0, 1};

    bool flares() const {
        return !centerLine->parent && centerLine->origin.y < highestFlaringFoot && centerLine->span.y > 0;
    }

    float radiusAt(float u) const {
        // In radii: how much wider the foot is, and how far along that fades.
        constexpr float rootFlare = 0.55F;
        constexpr float rootFlareLength = 1.3F;
        constexpr float collarFlare = 0.25F;
        constexpr float collarLength = 2;
        constexpr float leastWood = 0.06F;
        float wood = 1;
        for (const auto& [along, share] : forks) {
            wood -= along < u ? share : 0;
        }
        const float fromFoot = u * static_cast<float>(branch->length) / radius;
        const float swelling = flares() ? rootFlare * std::exp(-fromFoot / rootFlareLength)
                                        : collarFlare * std::exp(-fromFoot / collarLength);
        const float left = wood < 1 ? std::pow(std::max(wood, leastWood), 1 / static_cast<float>(pipePower)) : 1;
        return radius * (left * (1 - static_cast<float>(branch->taper) * u) + swelling);
    }

    void addRing(float u, float room) {
        if (std::ranges::none_of(rings, [&](float ring) { return std::abs(ring - u) <= room; })) {
            rings.insert(std::ranges::upper_bound(rings, u), u);
        }
    }
};

/// Adds rings until the centre line strays from its chords by about `tolerance` at most.
void addRingsForShape(Tube& tube, float tolerance) {
    // Each crook has shorter waves than the last, and so bends more tightly.
    constexpr float firstCrookCurvature = 40;
    constexpr float curvatureGrowth = 2.4F;
    float curvature = 8 * glm::length(tube.centerLine->bow);
    for (float rate = firstCrookCurvature; const glm::vec3& crook : tube.centerLine->crooks) {
        curvature += rate * glm::length(crook);
        rate *= curvatureGrowth;
    }
    const int segments = std::clamp(static_cast<int>(std::sqrt(curvature / (8 * tolerance))) + 1, 1, mostSegments);
    for (int ring = 1; ring < segments; ++ring) {
        constexpr float leastGapInSegments = 0.45F;
        tube.addRing(static_cast<float>(ring) / static_cast<float>(segments),
                     leastGapInSegments / static_cast<float>(segments));
    }
    if (tube.radius > 2 * tolerance) {
        // Rings that shape the flare at the foot.
        for (const float radii : {0.7F, 1.8F, 4.0F}) {
            const float u = radii * tube.radius / static_cast<float>(tube.branch->length);
            constexpr float leastGapShare = 0.25F;
            tube.addRing(std::min(u, 1.0F), leastGapShare * u);
        }
    }
}

constexpr int mostSides = 16;

/// The cosine and sine of each corner of a ring, and of the first again.
std::span<const glm::vec2> ringOf(int sides) {
    static const auto rings = [] {
        std::array<std::vector<glm::vec2>, mostSides + 1> all;
        for (int count = 1; count <= mostSides; ++count) {
            for (int side = 0; side <= count; ++side) {
                const float angle = fullTurn * (static_cast<float>(side) / static_cast<float>(count));
                all[count].emplace_back(std::cos(angle), std::sin(angle));
            }
        }
        return all;
    }();
    return rings[sides];
}

int sidesOf(const Tube& tube, float tolerance) {
    constexpr float sidesAtTolerance = 5.0F;
    return std::clamp(static_cast<int>(sidesAtTolerance * std::sqrt(tube.radius / tolerance)), 3, mostSides);
}

void addTube(Mesh& mesh, const Tube& tube, float tolerance, glm::u8vec4 color) {
    const int sides = sidesOf(tube, tolerance);
    const std::span<const glm::vec2> corners = ringOf(sides);
    // A prism looks thinner than its circle, by this much on average.
    const float widening = halfTurn / static_cast<float>(sides) / std::sin(halfTurn / static_cast<float>(sides));
    const float repeats = std::max(1.0F, std::round(fullTurn * tube.radius));
    constexpr float mostRepeatsPerMetre = 3.0F;
    // On thin wood the picture wraps once, and shrinks along the branch as it does round it.
    const float repeatsAlong =
        static_cast<float>(tube.branch->length) * std::min(repeats / (fullTurn * tube.radius), mostRepeatsPerMetre);
    constexpr int mostSidesWithoutRoots = 9;
    const bool hasRoots = tube.flares() && sides > mostSidesWithoutRoots;
    glm::vec3 right = anyPerpendicular(tube.centerLine->tangent(0));
    const auto addRing = [&](float u, float radius) {
        const Ray line = tube.centerLine->rayAt(u);
        const glm::vec3 tangent = tube.flares() && u == 0 ? worldUp : line.direction;
        const glm::vec3 level = right - tangent * glm::dot(right, tangent);
        constexpr float leastSquaredLength = 1e-12F;
        right = glm::dot(level, level) > leastSquaredLength ? glm::normalize(level) : anyPerpendicular(tangent);
        const glm::vec3 forward = glm::cross(tangent, right);
        constexpr float buttressDepth = 0.22F;
        const float roots = hasRoots ? buttressDepth * std::exp(-line.origin.y / tube.radius) : 0;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (int side = 0; side <= sides; ++side) {
            const glm::vec3 outwards = right * corners[side].x + forward * corners[side].y;
            constexpr int buttresses = 5;
            const float buttress = hasRoots ? roots * corners[buttresses * side % sides].x : 0;
            mesh.vertices.emplace_back() = {
                line.origin + outwards * (radius * widening * (1 + buttress)),
                outwards,
                {static_cast<float>(side) / static_cast<float>(sides) * repeats, -u * repeatsAlong},
                color};
        }
        if (u > 0) {
            mesh.joinRings(first - sides - 1, first, sides + 1);
        }
    };
    const float tipRadius = tube.radiusAt(1);
    const bool capped = tipRadius > tolerance / 2;
    for (const float u : tube.rings) {
        addRing(u, u < 1 ? tube.radiusAt(u) : capped || tube.rings.size() == 2 ? tipRadius : 0);
    }
    if (capped) {
        addRing(1, 0);
        for (Vertex& middle : std::span(mesh.vertices).last(sides + 1)) {
            middle.normal = tube.centerLine->rayAt(1).direction;
        }
    }
}

} // namespace

Mesh buildBark(const Species& species, std::span<const CenterLine> centerLines, float pixel) {
    const float thinnest = thinnestRadiusInPixels * pixel;
    std::vector<Tube> tubes(centerLines.size());
    std::vector<bool> hasDrawnChild(centerLines.size());
    std::vector<std::size_t> order = parentsFirst(centerLines);
    std::ranges::reverse(order);
    float height = 0;
    for (const std::size_t index : order) {
        const Branch& branch = species.branches[index];
        const auto radius = static_cast<float>(branch.radius);
        Tube& tube = tubes[index];
        tube.branch = &branch;
        tube.centerLine = &centerLines[index];
        height = std::max(height, glm::length(centerLines[index].origin + centerLines[index].span));
        if (branch.ghost || branch.length <= 0) {
            continue;
        }
        constexpr int keepingSalt = 0;
        const bool keptByChance = chance(branch.seed(), keepingSalt) * thinnest < radius;
        tube.radius = hasDrawnChild[index] ? radius : keptByChance ? std::max(radius, thinnest) : 0;
        if (const auto parent = centerLines[index].parent) {
            const Branch& parentBranch = species.branches[*parent];
            const auto along = static_cast<float>(branch.along);
            tubes[*parent].forks.emplace_back(
                along, std::pow(branch.radius / (parentBranch.radius * (1 - parentBranch.taper * along)), pipePower));
            if (tube.radius > 0) {
                tubes[*parent].addRing(along, 0);
                hasDrawnChild[*parent] = true;
            }
        }
    }
    constexpr float leastTolerance = 1e-4F;
    const float tolerance = std::max({toleranceOfHeight * height, toleranceInPixels * pixel, leastTolerance});
    std::erase_if(tubes, [](const Tube& tube) { return tube.radius <= 0; });
    std::size_t mostVertices = 0;
    for (Tube& tube : tubes) {
        addRingsForShape(tube, tolerance);
        mostVertices += (tube.rings.size() + 1) * (sidesOf(tube, tolerance) + 1);
    }
    Mesh mesh;
    mesh.vertices.reserve(mostVertices);
    mesh.indices.reserve(4 * mostVertices);
    const glm::u8vec4 color = vertexColor(species.barkColor);
    for (const Tube& tube : tubes) {
        addTube(mesh, tube, tolerance, color);
    }
    // A tube folds over on the inside of a bend that is tighter than it is thick.
    windToNormals(mesh);
    return mesh;
}

} // namespace grandstand
