#include "core/art/plants/LeafShapes.h"

#include "core/base/Hash.h"

namespace grandstand::plants {
namespace {

struct LeafBuild {
    float stalk;     ///< The bare share of the length.
    float veinCount; ///< Side veins, each of which ends in a lobe or a tooth.
    float notch;     ///< The depth between lobes, as a share of the width.
    float fold;      ///< The difference in tone between the two halves.
    float gloss;
};

LeafBuild buildOf(BladeShape shape) {
    switch (shape) {
    case BladeShape::Lobed:
        return {0.07F, 4.3F, 0.4F, 0.085F, 0};
    case BladeShape::Triangular:
        return {0.2F, 6, 0.12F, 0.06F, 0};
    case BladeShape::Heart:
        return {0.24F, 4, 0.04F, 0.07F, 0.2F};
    case BladeShape::Oval:
        return {0.08F, 3, 0, 0.09F, 0.26F};
    case BladeShape::Leaflet:
        return {0, 0, 0, 0.17F, 0.12F};
    case BladeShape::Lance:
    case BladeShape::Flower:
        break;
    }
    return {0.04F, 0, 0, 0.08F, 0.06F};
}

/// The outline, in half widths, at a share `s` of the way from the stalk to the tip.
float outlineOf(BladeShape shape, float s) {
    switch (shape) {
    case BladeShape::Lobed:
        return 2.6F * s * std::sqrt(1 - s) * (1.25F - 0.35F * s);
    case BladeShape::Triangular:
        return 1.55F * std::sqrt(1 - std::exp(-s * (3 + 18 * s))) * (1 - s);
    case BladeShape::Heart:
        return 2.05F * std::sqrt(std::sqrt(s)) * (1 - s) * (0.85F + 0.7F * s * (1 - s));
    case BladeShape::Oval:
        return 2 * std::sqrt(s * (1 - s)) * (1.1F - 0.25F * s);
    case BladeShape::Leaflet:
        return 2.35F * std::sqrt(s) * (1 - s) * (0.9F + 0.5F * s);
    case BladeShape::Lance:
    case BladeShape::Flower:
        break;
    }
    return 4 * s * (1 - s) * (1.25F - 0.5F * s);
}

void paintLeaf(Image& image, const Blade& blade) {
    constexpr float ribRadius = 0.0015F;
    constexpr glm::vec3 sheen{178, 200, 170};
    const LeafBuild build = buildOf(blade.shape);
    const glm::vec3 vein = blade.color * 1.2F + glm::vec3(30, 22, 12);
    const float length = glm::length(blade.axis);
    const glm::vec2 along = blade.axis / length;
    const float texel = 1 / static_cast<float>(image.width);
    const float reach = (1.2F + std::abs(blade.curl)) * blade.halfWidth;
    paintAround(image, blade.base, blade.base + blade.axis, reach, [&](glm::vec2 point) {
        const glm::vec2 offset = point - blade.base;
        const float t = glm::dot(offset, along) / length;
        const float aside = rightOf(along, offset) - 4 * t * (1 - t) * blade.curl * blade.halfWidth;
        if (t <= 0 || t >= 1 || std::abs(aside) > 1.2F * blade.halfWidth + texel) {
            return glm::vec4(0);
        }
        const float outward = std::min(std::abs(aside) / blade.halfWidth, 1.2F);
        const float s = std::max(t - build.stalk, 0.0F) / (1 - build.stalk);

        // Lobes and their veins lean towards the tip, and alternate between the halves.
        const float stagger = blade.phase + (aside > 0 ? 0.4F : 0);
        const float lobe = build.veinCount > 0
                               ? std::abs(std::sin(halfTurn * (build.veinCount * (s - 0.14F * outward) + stagger)))
                               : 0;
        const float edge = blade.halfWidth * outlineOf(blade.shape, s) * (1 - build.notch * (1 - lobe));

        const float half = std::clamp(2 * aside / texel, -1.0F, 1.0F) * (blade.curl > 0 ? 1.0F : -1.0F);
        const float tone = 0.98F + build.fold * half + 0.1F * s - 0.08F * outward + 0.06F * lobe;
        const float glint = std::max(half, 0.0F) * 4 * s * (1 - s) * std::max(1 - std::abs(2 * outward - 0.9F), 0.0F);
        const glm::vec3 color =
            glm::mix(blade.color * tone, sheen, 2 * build.gloss * glint * blade.layer * blade.phase);
        const float rib = coverage(image, ribRadius * (1 - t) - std::abs(aside));
        const float veins = std::max(0.7F * rib, 0.16F * glm::smoothstep(0.93F, 1.0F, lobe));
        const float depth = std::max(edge, ribRadius) - std::abs(aside);
        // A darker rim parts a leaf from those under it.
        const float rim = 1 - 0.12F * (1 - coverage(image, depth - 0.004F));
        return glm::vec4(glm::mix(color * rim, vein, veins), coverage(image, depth));
    });
}

void paintFlower(Image& image, const Blade& blade) {
    constexpr float petalCount = 5;
    constexpr glm::vec3 heart{200, 100, 126};
    const float halfLength = glm::length(blade.axis) / 2;
    const glm::vec2 along = glm::normalize(blade.axis);
    const glm::vec2 center = blade.base + blade.axis / 2.0F;
    paintAround(image, center, center, std::max(halfLength, blade.halfWidth), [&](glm::vec2 point) {
        const glm::vec2 offset = point - center;
        const glm::vec2 onDisc(rightOf(along, offset) / blade.halfWidth, glm::dot(offset, along) / halfLength);
        const float outward = std::min(glm::length(onDisc), 2.0F);
        const float petal =
            std::abs(std::sin(petalCount / 2 * std::atan2(onDisc.x, onDisc.y) + halfTurn * blade.phase));
        const float edge = 0.5F + 0.5F * std::sqrt(petal);
        const glm::vec3 color = blade.color * (0.93F + 0.07F * petal);
        return glm::vec4(glm::mix(heart, color, 0.15F + 0.85F * glm::smoothstep(0.05F, 0.45F, outward)),
                         outward < 2 ? coverage(image, (edge - outward) * blade.halfWidth) : 0);
    });
}

} // namespace

Blade bladeOf(const Foliage& foliage, glm::vec2 base, float angle, std::uint32_t seed) {
    const float size = foliage.length * (1 + 0.24F * jitter(seed, 0));
    const float pitch = 1 - 0.4F * chance(seed, 1) * chance(seed, 2);
    const float roll = 1 - 0.7F * chance(seed, 3) * chance(seed, 4);
    const float layer = chance(seed, 5);
    glm::vec3 color = glm::mix(foliage.shaded, foliage.sunlit, 0.65F * layer + 0.35F * chance(seed, 6));
    color.r *= 1 + (foliage.shape == BladeShape::Flower ? 0.01F : 0.06F) * jitter(seed, 7);
    return {.shape = foliage.shape,
            .base = base,
            .axis = heading(angle) * size * pitch,
            .halfWidth = foliage.breadth * size * roll / 2,
            .curl = 0.2F * jitter(seed, 8) / foliage.breadth,
            .phase = chance(seed, 9),
            .color = color,
            .layer = layer};
}

void paintBlade(Image& image, const Blade& blade) {
    if (blade.shape == BladeShape::Flower) {
        paintFlower(image, blade);
    } else {
        paintLeaf(image, blade);
    }
}

} // namespace grandstand::plants
