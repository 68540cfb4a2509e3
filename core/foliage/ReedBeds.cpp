#include "core/foliage/ReedBeds.h"

#include "core/base/Hash.h"

#include <unordered_set>

namespace grandstand {
namespace {

enum class ReedTrait { X, Z, Size, Sprite, Tint, Phase };

/// Metres up for a metre along. What rises faster from a patch's middle is a wall or a roof, and not its ground.
constexpr double steepestBank = 2;

ReedRecord reedAt(const ReedBed& bed, glm::dvec3 place, std::uint32_t seed, int spriteCount) {
    // In radians a metre.
    constexpr double driftRateX = 0.9;
    constexpr double driftWarpRate = 0.7;
    constexpr double driftRateZ = 0.6;
    // A ripple runs at a slant to X, and its length is in metres.
    constexpr double rippleSlant = 0.6;
    constexpr double rippleLength = 9;
    constexpr double phaseSpread = 0.3;
    constexpr float driftWeight = 0.3F;
    constexpr float ownTintWeight = 0.2F;
    // Neighbours are much alike, so that drifts of colour and ripples of motion cross the bed.
    const auto drift = static_cast<float>(std::sin(driftRateX * place.x + std::sin(driftWarpRate * place.z)) *
                                          std::cos(driftRateZ * place.z));
    const double ripple =
        (place.x + rippleSlant * place.z) / rippleLength + phaseSpread * chance(seed, ReedTrait::Phase);
    return {.base = place + glm::dvec3(0, bed.lift, 0),
            .size = toByte(1 - static_cast<float>(bed.lengthVariation) * chance(seed, ReedTrait::Size)),
            .sprite = static_cast<std::uint8_t>(hashOf(seed, ReedTrait::Sprite) % spriteCount),
            .tint = toByte(0.5F + driftWeight * drift + ownTintWeight * jitter(seed, ReedTrait::Tint)),
            .phase = static_cast<std::uint8_t>(packTurns(ripple) >> 8)};
}

} // namespace

ReedBillboards growReeds(const ReedBed& bed, const PlantSprites& sprites,
                         const std::function<double(glm::dvec2)>& groundAt) {
    const double step = 1 / std::sqrt(bed.density);
    const std::uint32_t bedSeed = seedOf(bed.id);
    std::unordered_set<std::int64_t> taken;
    std::vector<ReedRecord> billboards;
    for (const Patch& patch : bed.patches) {
        if (patch.radius == 0) {
            billboards.push_back(reedAt(bed, patch.position, seedOf(patch.id), sprites.count));
            continue;
        }
        const glm::dvec2 middle(patch.position.x, patch.position.z);
        const double groundInMiddle = groundAt(middle);
        const auto heightAt = [&](glm::dvec2 place) {
            const double climb = groundAt(place) - groundInMiddle;
            return patch.position.y + (std::abs(climb) <= steepestBank * glm::distance(place, middle) ? climb : 0);
        };
        const glm::ivec2 low(glm::floor((middle - patch.radius) / step));
        const glm::ivec2 high(glm::floor((middle + patch.radius) / step));
        for (int z = low.y; z <= high.y; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                const std::uint32_t seed = hashOf(bedSeed, x, z);
                const glm::dvec2 place =
                    (glm::dvec2(x, z) + glm::dvec2(chance(seed, ReedTrait::X), chance(seed, ReedTrait::Z))) * step;
                constexpr int cellsPerRow = 1 << 24;
                if (glm::distance(place, middle) <= patch.radius &&
                    taken.insert(std::int64_t{z} * cellsPerRow + x).second) {
                    billboards.push_back(reedAt(bed, {place.x, heightAt(place), place.y}, seed, sprites.count));
                }
            }
        }
    }
    const glm::dvec2 size(bed.length * sprites.aspect, bed.length);
    const auto reach = static_cast<float>(glm::length(size));
    Bounds bounds;
    bounds.add(billboards.empty() ? glm::vec3(0) : billboards.front().base);
    for (const ReedRecord& billboard : billboards) {
        bounds.add(Bounds{billboard.base - reach, billboard.base + reach});
    }
    return {.name = bed.name,
            .bounds = bounds,
            .size = size,
            .horizontal = bed.direction == ReedDirection::Horizontal,
            .yaw = bed.yaw,
            .amplitude = bed.amplitude,
            .period = bed.period,
            .color = bed.color,
            .secondColor = bed.secondColor,
            .atlas = sprites.atlas,
            .billboards = Records(std::move(billboards))};
}

} // namespace grandstand
