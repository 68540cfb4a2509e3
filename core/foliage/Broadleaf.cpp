#include "core/foliage/Broadleaf.h"

#include "core/base/Hash.h"
#include "core/base/Math.h"

namespace grandstand {
namespace {

enum Purpose { Azimuth = 1, Elevation, Length, Bend };

/// Adds `branch` with a little irregularity, and with values short enough to read in a table.
Branch addVaried(Species& species, Branch branch, std::uint32_t seed, double variation) {
    branch.id = idFromSeed(seed);
    branch.along = rounded(branch.along, 100);
    branch.azimuth = rounded(std::remainder(branch.azimuth + 20 * variation * jitter(seed, Azimuth), 360), 1);
    branch.elevation = rounded(std::clamp(branch.elevation + 14 * variation * jitter(seed, Elevation), -90.0, 90.0), 1);
    branch.length = rounded(branch.length * (1 + 0.2 * variation * jitter(seed, Length)), 100);
    branch.radius = rounded(branch.radius, 1000);
    branch.bend = rounded(branch.bend + 0.3 * variation * jitter(seed, Bend), 100);
    return species.branches.add(branch);
}

} // namespace

Species growBroadleaf(const std::string& name, const BroadleafShape& shape, std::uint32_t seed) {
    Species species{{idFromSeed(seed), name}};
    LeafGroup& leaves = species.leafGroups.add({{idFromSeed(hashOf(seed, 0)), "Leaves"}});
    leaves.count = shape.leaves;
    leaves.size = shape.leafSize;

    Branch trunk{{{}, "Trunk"}};
    trunk.elevation = 89;
    trunk.length = shape.height * 0.78;
    trunk.radius = 0.12 + 0.05 * shape.crownRadius;
    trunk.leafWeight = 0;
    trunk = addVaried(species, trunk, hashOf(seed, 1), 0.15);

    for (int index = 0; index < shape.limbs; ++index) {
        const double up = index / (shape.limbs - 1.0);
        Branch limb{{{}, "Limb " + std::to_string(index + 1)}, trunk.id};
        limb.along = glm::mix(shape.clearTrunk / 0.78, 0.9, up);
        limb.azimuth = 137.5 * index;
        limb.elevation = glm::mix(shape.limbElevation, 78.0, up * up);
        limb.length = glm::mix(0.85 * shape.crownRadius / std::cos(glm::radians(shape.limbElevation)),
                               0.2 * shape.height, up * up);
        limb.radius = trunk.radius * glm::mix(0.42, 0.2, up);
        limb.bend = -0.2;
        limb.leafWeight = 0.35;
        limb = addVaried(species, limb, hashOf(seed, 2, index), 1);

        for (int fork = 0; fork < shape.twigsPerLimb; ++fork) {
            Branch twig{{{}, "Twig " + std::to_string(index + 1) + "." + std::to_string(fork + 1)}, limb.id};
            twig.along = 0.35 + 0.55 * (fork + 0.5) / shape.twigsPerLimb;
            twig.azimuth = limb.azimuth + (fork % 2 == 0 ? 55 : -55) * (1 + up);
            twig.elevation = limb.elevation + (fork % 4 < 2 ? -18 : 14);
            twig.length = limb.length * (0.68 - 0.35 * twig.along);
            twig.radius = limb.radius * 0.36;
            addVaried(species, twig, hashOf(seed, 3, index, fork), 1);
        }
    }
    return species;
}

} // namespace grandstand
