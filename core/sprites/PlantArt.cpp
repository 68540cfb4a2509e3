#include "core/sprites/PlantArt.h"

#include "core/base/Hash.h"
#include "core/base/Math.h"

#include <array>

namespace grandstand {
namespace {

// Twigs are laid out in a unit square with Y up. Angles are measured clockwise from straight up.

struct Stick {
    glm::vec2 from;
    glm::vec2 to;
    float radius;
};

struct Blade {
    glm::vec2 base;
    glm::vec2 axis; ///< From the base to the tip.
    float halfWidth;
    float curl; ///< How far the midrib bows sideways, in half widths.
    float lobePhase;
    glm::vec3 color;
    float layer; ///< Higher blades lie over lower ones.
};

struct Twig {
    std::vector<Stick> sticks;
    std::vector<Blade> blades;
};

struct Shoot {
    glm::vec2 start;
    float angle;
    float length;
    float radius;
    int bladeCount;
};

glm::vec2 heading(float angle) {
    return {std::sin(angle), std::cos(angle)};
}

Blade bladeAt(glm::vec2 base, float angle, std::uint32_t seed) {
    constexpr float edgeMargin = 0.055F;
    constexpr glm::vec3 shaded{58, 94, 38};
    constexpr glm::vec3 sunlit{112, 146, 58};
    const float size = 0.135F + 0.065F * chance(seed, 0);
    const float pitch = 1 - 0.35F * chance(seed, 1) * chance(seed, 2);
    const float roll = 1 - 0.6F * chance(seed, 3) * chance(seed, 4);
    const glm::vec2 tip = glm::clamp(base + heading(angle) * size * pitch, edgeMargin, 1 - edgeMargin);
    const float layer = chance(seed, 5);
    glm::vec3 color = glm::mix(shaded, sunlit, 0.6F * layer + 0.4F * chance(seed, 6));
    color.r *= 1 + 0.1F * jitter(seed, 7);
    return {base, tip - base, 0.3F * size * roll, 0.35F * jitter(seed, 8), chance(seed, 9), color, layer};
}

/// Adds a zigzag shoot with alternate blades and a rosette at its tip, and returns its joints.
std::vector<glm::vec2> grow(Twig& twig, const Shoot& shoot, std::uint32_t seed) {
    constexpr int jointCount = 8;
    constexpr int rosette = 3;
    std::vector<glm::vec2> joints{shoot.start};
    for (int i = 0; i < jointCount; ++i) {
        const float grown = static_cast<float>(i) / jointCount;
        const float angle = shoot.angle * (1 - 0.3F * grown) + 0.2F * jitter(seed, i);
        joints.push_back(joints.back() + heading(angle) * (shoot.length / jointCount));
        twig.sticks.push_back({joints[i], joints.back(), glm::mix(shoot.radius, 0.003F, grown)});
    }
    for (int i = 0; i < shoot.bladeCount; ++i) {
        const bool atTip = i < rosette;
        const int joint = atTip ? jointCount : jointCount - 1 - (i - rosette) * 6 / (shoot.bladeCount - rosette);
        const float splay = atTip ? 0.85F * static_cast<float>(i - 1) : i % 2 == 0 ? 1.0F : -1.0F;
        const float angle = 0.8F * shoot.angle + splay + 0.3F * jitter(seed, i, 1);
        twig.blades.push_back(bladeAt(joints[joint], angle, hashOf(seed, i, 2)));
    }
    return joints;
}

Twig twigOf(int variant) {
    struct Fork {
        int joint;
        float angle;
        float length;
        int bladeCount;
    };
    constexpr std::array<Fork, 5> forks{
        {{1, 1.05F, 0.31F, 7}, {2, -1.05F, 0.3F, 7}, {3, 0.72F, 0.39F, 8}, {4, -0.75F, 0.37F, 8}, {6, 0.6F, 0.2F, 5}}};
    const float mirror = variant % 2 == 0 ? 1 : -1;
    Twig twig;
    const std::vector<glm::vec2> stem = grow(twig, {{0.5F, 0}, -0.06F * mirror, 0.79F, 0.009F, 9}, hashOf(variant));
    for (const Fork& fork : forks) {
        const std::uint32_t seed = hashOf(variant, fork.joint);
        const float angle = mirror * fork.angle + 0.14F * jitter(seed, -1);
        grow(twig, {stem[fork.joint], angle, fork.length * (1 + 0.1F * jitter(seed, -2)), 0.0055F, fork.bladeCount},
             seed);
    }
    std::stable_sort(twig.blades.begin(), twig.blades.end(),
                     [](const Blade& a, const Blade& b) { return a.layer < b.layer; });
    return twig;
}

/// Lays `colorAt(point)`, whose alpha runs from 0 to 1, over the texels within `reach` of a segment.
template <class ColorAt>
void paintAround(Image& image, glm::vec2 from, glm::vec2 to, float reach, const ColorAt& colorAt) {
    const auto size = static_cast<float>(image.width);
    const glm::ivec2 low = glm::max(glm::ivec2((glm::min(from, to) - reach) * size) - 1, 0);
    const glm::ivec2 high = glm::min(glm::ivec2((glm::max(from, to) + reach) * size) + 1, image.width - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec4 over = colorAt((glm::vec2(x, y) + 0.5F) / size);
            if (over.a > 0) {
                glm::u8vec4& texel = image.at(x, image.height - 1 - y);
                const float alpha = glm::mix(static_cast<float>(texel.a) / 255, 1.0F, over.a);
                const glm::vec3 color = glm::mix(glm::vec3(texel), glm::vec3(over), over.a / alpha);
                texel = glm::u8vec4(glm::vec4(color, 255 * alpha) + 0.5F);
            }
        }
    }
}

/// How much of a texel is covered when its centre lies `depth` inside a shape.
float coverage(const Image& image, float depth) {
    return std::clamp(0.5F + depth * static_cast<float>(image.width), 0.0F, 1.0F);
}

void paintStick(Image& image, const Stick& stick) {
    constexpr glm::vec3 wood{92, 74, 52};
    const glm::vec2 axis = stick.to - stick.from;
    paintAround(image, stick.from, stick.to, stick.radius, [&](glm::vec2 point) {
        const float along = std::clamp(glm::dot(point - stick.from, axis) / glm::dot(axis, axis), 0.0F, 1.0F);
        const glm::vec2 offset = point - stick.from - along * axis;
        const float tone = 1 - 0.25F * std::clamp(offset.x / stick.radius, -1.0F, 1.0F);
        return glm::vec4(wood * tone, coverage(image, stick.radius - glm::length(offset)));
    });
}

void paintBlade(Image& image, const Blade& blade) {
    constexpr float stalk = 0.07F;
    constexpr float lobeCount = 4.3F;
    constexpr float ribRadius = 0.0018F;
    constexpr glm::vec3 vein{150, 172, 92};
    const float length = glm::length(blade.axis);
    const glm::vec2 along = blade.axis / length;
    paintAround(image, blade.base, blade.base + blade.axis, 1.4F * blade.halfWidth, [&](glm::vec2 point) {
        const glm::vec2 offset = point - blade.base;
        const float t = glm::dot(offset, along) / length;
        if (t <= 0 || t >= 1) {
            return glm::vec4(0);
        }
        const float aside = offset.x * along.y - offset.y * along.x - 4 * t * (1 - t) * blade.curl * blade.halfWidth;
        const float outward = std::abs(aside) / blade.halfWidth;

        // An oak leaf is widest beyond its middle, and its rounded lobes lean towards the tip, each on a vein.
        const float s = std::max(t - stalk, 0.0F) / (1 - stalk);
        const float lobe = std::abs(
            std::sin(halfTurn * (lobeCount * (s - 0.14F * outward) + blade.lobePhase + (aside > 0 ? 0.4F : 0))));
        const float envelope = 2.6F * s * std::sqrt(1 - s) * (1.25F - 0.35F * s);
        const float edge = blade.halfWidth * envelope * (0.62F + 0.38F * lobe);

        const float fold = (aside * blade.curl > 0 ? 1.07F : 0.9F) + 0.1F * s - 0.08F * outward + 0.06F * lobe;
        const float rib = coverage(image, ribRadius * (1 - t) - std::abs(aside));
        const float veins = std::max(0.8F * rib, 0.2F * glm::smoothstep(0.93F, 1.0F, lobe));
        return glm::vec4(glm::mix(blade.color * fold, vein, veins),
                         coverage(image, std::max(edge, ribRadius) - std::abs(aside)));
    });
}

int wrapped(int index, int count) {
    return (index % count + count) % count;
}

/// Value noise within ±1 that repeats over the unit square.
float tilingNoise(glm::vec2 point, glm::ivec2 cells, int seed) {
    const glm::vec2 scaled = point * glm::vec2(cells);
    const glm::ivec2 cell(glm::floor(scaled));
    const glm::vec2 ease = glm::smoothstep(0.0F, 1.0F, scaled - glm::vec2(cell));
    const auto at = [&](int dx, int dy) {
        return jitter(seed, wrapped(cell.x + dx, cells.x), wrapped(cell.y + dy, cells.y));
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), ease.x), glm::mix(at(0, 1), at(1, 1), ease.x), ease.y);
}

/// 0 on the borders of a tiling Voronoi pattern, rising to about 1 inside its cells.
float fromCellBorder(glm::vec2 point, glm::ivec2 cells, int seed) {
    const glm::vec2 scaled = point * glm::vec2(cells);
    const glm::ivec2 home(glm::floor(scaled));
    float nearest = 9;
    float second = 9;
    for (int y = home.y - 1; y <= home.y + 1; ++y) {
        for (int x = home.x - 1; x <= home.x + 1; ++x) {
            const std::uint32_t cell = hashOf(seed, wrapped(x, cells.x), wrapped(y, cells.y));
            const glm::vec2 site = glm::vec2(x, y) + 0.5F + 0.42F * glm::vec2(jitter(cell, 0), jitter(cell, 1));
            const float distance = glm::distance(scaled, site);
            second = std::min(second, std::max(nearest, distance));
            nearest = std::min(nearest, distance);
        }
    }
    return second - nearest;
}

/// From about 0 in the furrows to about 1 on the ridges.
float barkHeight(glm::vec2 point) {
    const glm::vec2 warp(0.022F * tilingNoise(point, {5, 6}, 1) + 0.007F * tilingNoise(point, {16, 26}, 2),
                         0.03F * tilingNoise(point, {24, 8}, 3) + 0.2F * tilingNoise(point, {6, 1}, 11));
    const float rough = 0.07F * tilingNoise(point, {48, 30}, 9) + 0.04F * tilingNoise(point, {110, 80}, 10);
    // Furrows that would run across the grain are broken up by fibres.
    const float fibres = tilingNoise(point + warp, {44, 5}, 6);
    const float ridge =
        glm::smoothstep(-0.08F, 0.34F, fromCellBorder(point + warp, {17, 3}, 4) + rough + 0.13F * fibres);
    const float plate = glm::smoothstep(0.0F, 0.16F, fromCellBorder(point + warp, {18, 8}, 5) + rough);
    return 0.08F + ridge * (0.62F + 0.18F * plate) + 0.1F * fibres + 0.08F * tilingNoise(point, {120, 60}, 7);
}

} // namespace

Image drawTwig(int variant, int size) {
    const Twig twig = twigOf(variant);
    Image image(size, size);
    const auto underWood = twig.blades.begin() + std::ssize(twig.blades) / 2;
    std::for_each(twig.blades.begin(), underWood, [&](const Blade& blade) { paintBlade(image, blade); });
    for (const Stick& stick : twig.sticks) {
        paintStick(image, stick);
    }
    std::for_each(underWood, twig.blades.end(), [&](const Blade& blade) { paintBlade(image, blade); });
    return image;
}

Image drawBark(int size) {
    constexpr glm::vec3 furrow{52, 42, 34};
    constexpr glm::vec3 ridge{134, 122, 106};
    constexpr glm::vec3 lichen{126, 132, 108};
    const auto pointAt = [size](int x, int y) { return glm::vec2(x, y) / static_cast<float>(size); };
    Raster<float> heights(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            heights.at(x, y) = barkHeight(pointAt(x, y));
        }
    }
    Image image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float height = heights.at(x, y);
            const float slope =
                (height - heights.at(wrapped(x - 1, size), wrapped(y - 1, size))) * static_cast<float>(size);
            const float growth = 0.4F * height * std::max(tilingNoise(pointAt(x, y), {5, 4}, 8), 0.0F);
            const glm::vec3 color = glm::mix(glm::mix(furrow, ridge, height), lichen, growth);
            image.at(x, y) = glm::u8vec4(glm::vec4(color * (1 + std::clamp(0.0022F * slope, -0.3F, 0.3F)), 255));
        }
    }
    return image;
}

} // namespace grandstand
