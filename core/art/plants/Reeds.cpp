#include "core/art/plants/PlantArt.h"

#include "core/art/plants/Strokes.h"
#include "core/base/Hash.h"

#include <array>

// A billboard is 1 wide and 2 high.

namespace grandstand::plants {
namespace {

/// A long, narrow blade or stalk that bends more towards its tip.
struct Strap {
    glm::vec2 root;
    float angle;
    float bend; ///< How far it has turned by the tip, in radians.
    float length;
    float halfWidth;
    float rootWidth; ///< As a share of the greatest width.
    glm::vec3 rootColor;
    glm::vec3 tipColor;
};

constexpr int strapSpans = 24;
using StrapLine = std::array<glm::vec2, strapSpans + 1>;

/// The strap's centre line, squeezed towards its root where it would come within `margin` of a side.
StrapLine lineOf(const Strap& strap, float margin) {
    StrapLine line{strap.root};
    float squeeze = 1;
    for (int i = 0; i < strapSpans; ++i) {
        const float t = shareOf(i, strapSpans - 1);
        line[i + 1] =
            line[i] + heading(strap.angle + strap.bend * t * t * (0.4F + 0.6F * t)) * (strap.length / strapSpans);
        const float x = line[i + 1].x;
        const float allowed = std::clamp(x, std::min(margin, strap.root.x), std::max(1 - margin, strap.root.x));
        if (allowed != x) {
            squeeze = std::min(squeeze, (allowed - strap.root.x) / (x - strap.root.x));
        }
    }
    for (glm::vec2& point : line) {
        point.x = glm::mix(strap.root.x, point.x, squeeze);
    }
    return line;
}

StrapLine paintStrap(Image& image, const Strap& strap, float margin) {
    const StrapLine line = lineOf(strap, margin);
    const auto radiusAt = [&](int joint) {
        const float t = shareOf(joint, strapSpans);
        return 0.0015F + strap.halfWidth * glm::mix(strap.rootWidth, 1.0F, std::min(4 * t, 1.0F)) * (1 - t * t * t);
    };
    for (int i = 0; i < strapSpans; ++i) {
        const glm::vec3 color = glm::mix(strap.rootColor, strap.tipColor, shareOf(i, strapSpans));
        paintStick(image, {line[i], line[i + 1], radiusAt(i), radiusAt(i + 1), color});
    }
    return line;
}

/// A feathery plume on the last joints of a stalk, blown to one side.
void paintSeedHead(Image& image, const StrapLine& stalk, float side, std::uint32_t seed) {
    constexpr int wispCount = 70;
    for (int i = 0; i < wispCount; ++i) {
        const float t = chance(seed, i, 0);
        const float along = 2.99F * t;
        const int joint = strapSpans - 3 + static_cast<int>(along);
        const glm::vec2 base = glm::mix(stalk[joint], stalk[joint + 1], glm::fract(along));
        const float angle = side * (0.25F + 0.3F * t) + 0.5F * jitter(seed, i, 1);
        const float length = (0.1F - 0.045F * t) * (0.6F + 0.4F * chance(seed, i, 2));
        const float lit = 0.5F * shareOf(i, wispCount) + 0.5F * chance(seed, i, 3);
        paintStick(image, {base, base + heading(angle) * length, 0.006F, 0.003F,
                           glm::mix(glm::vec3(88, 60, 44), glm::vec3(166, 130, 94), lit)});
    }
}

void paintReedBed(Image& image, std::uint32_t seed) {
    constexpr int stalkCount = 11;
    constexpr int leafCount = 5;
    for (int i = 0; i < stalkCount; ++i) {
        const std::uint32_t reed = hashOf(seed, i);
        const float tone = 0.75F + 0.3F * shareOf(i, stalkCount);
        const float spread = 2 * shareOf(i * 4 % stalkCount, stalkCount - 1) - 1 + 0.08F * jitter(reed, 0);
        const bool seeding = i % 3 != 0;
        const float height = seeding ? 1.88F - 0.45F * chance(reed, 1) : 1.35F - 0.45F * chance(reed, 1);
        const float bend = 0.3F * jitter(reed, 2) + 0.1F;
        const StrapLine stalk = paintStrap(image,
                                           {{0.5F + 0.25F * spread, 0},
                                            0.06F * spread + 0.03F * jitter(reed, 3),
                                            bend,
                                            height,
                                            0.007F,
                                            1.2F,
                                            tone * glm::vec3(138, 132, 74),
                                            tone * glm::vec3(132, 150, 76)},
                                           0.12F);
        for (int j = 0; j < leafCount; ++j) {
            const std::uint32_t leaf = hashOf(reed, j, 4);
            const float side = sideOf(i + j);
            const bool withered = chance(leaf, 0) < (j == 0 ? 0.6F : 0.08F);
            const glm::vec3 color =
                tone * (withered ? glm::vec3(170, 150, 92)
                                 : glm::mix(glm::vec3(74, 110, 54), glm::vec3(118, 148, 72), chance(leaf, 1)));
            paintStrap(image,
                       {stalk[4 * j + static_cast<int>(3 * chance(leaf, 2))], side * (0.2F + 0.25F * chance(leaf, 3)),
                        side * (0.1F + 1.1F * chance(leaf, 4)), 0.3F + 0.16F * chance(leaf, 5), 0.013F, 0.3F, color,
                        1.15F * color},
                       0.03F + 0.06F * chance(leaf, 6));
        }
        if (seeding) {
            paintSeedHead(image, stalk, bend > 0 ? 1 : -1, hashOf(reed, 5));
        }
    }
}

void paintGrassTuft(Image& image, std::uint32_t seed) {
    constexpr int bladeCount = 64;
    constexpr glm::vec3 root{58, 86, 38};
    constexpr glm::vec3 green{122, 156, 66};
    constexpr glm::vec3 straw{200, 182, 112};
    for (int i = 0; i < bladeCount; ++i) {
        const std::uint32_t blade = hashOf(seed, i);
        const float nearness = shareOf(i, bladeCount);
        const float spread = jitter(blade, 0);
        const float length = (1.95F - 0.95F * nearness) * (1 - 0.3F * chance(blade, 1));
        const float angle = (0.2F * spread + 0.14F * jitter(blade, 2)) / length;
        const float bend = (angle > 0 ? 1.0F : -1.0F) * (0.25F + 4.2F * chance(blade, 3) * chance(blade, 4)) / length;
        const float dryness = chance(blade, 5) * chance(blade, 5);
        const float tone = 0.8F + 0.2F * nearness + 0.1F * jitter(blade, 6);
        paintStrap(image,
                   {{0.5F + 0.17F * spread, 0},
                    angle,
                    bend,
                    length,
                    0.006F + 0.005F * chance(blade, 7),
                    0.8F,
                    tone * glm::mix(root, straw, 0.45F * dryness),
                    tone * glm::mix(green, straw, 0.1F + 0.9F * dryness)},
                   0.03F + 0.1F * chance(blade, 8));
    }
}

void paintPennant(Image& image, std::uint32_t seed) {
    constexpr float length = 1.96F;
    constexpr float hoistHalfWidth = 0.38F;
    constexpr float hem = 0.022F;
    constexpr glm::vec3 cloth{238, 236, 232};
    const float phase = fullTurn * chance(seed, 0);
    const float waveCount = 3 + chance(seed, 1);
    paintAround(image, {0, 0}, {1, 2}, 0, [&](glm::vec2 point) {
        const float t = point.y / length;
        if (t >= 1) {
            return glm::vec4(0);
        }
        const float wave = fullTurn * waveCount * t * (0.7F + 0.3F * t) + phase;
        const float aside = point.x - 0.5F - 0.035F * t * std::sin(wave);
        const float halfWidth = hoistHalfWidth * (1 - t) * (1 + t * (0.15F + 0.06F * std::cos(wave)));
        const float depth = halfWidth - std::abs(aside);
        // Folds cross the cloth on the slant, and creases run out from the hoist.
        const float slanted = wave + 4.5F * aside;
        const float folds =
            (std::cos(slanted) + 0.4F * std::sin(2 * slanted + 5 * aside + phase)) * std::min(0.2F + 3 * t, 1.0F);
        const float creases = std::sin(30 * aside / (1 + 2 * t) + phase + 2 * std::sin(11 * aside)) * std::exp(-5 * t);
        const float doubled = std::max(1 - coverage(image, depth - hem), coverage(image, 3 * hem - point.y));
        return glm::vec4(cloth * (0.96F + 0.055F * folds + 0.04F * creases - 0.06F * doubled), coverage(image, depth));
    });
}

} // namespace
} // namespace grandstand::plants

namespace grandstand {

Image drawReeds(ReedKind kind, int variant, int size) {
    Image image(size / 2, size);
    const std::uint32_t seed = hashOf(kind, variant);
    switch (kind) {
    case ReedKind::Reeds:
        plants::paintReedBed(image, seed);
        break;
    case ReedKind::Grass:
        plants::paintGrassTuft(image, seed);
        break;
    case ReedKind::Pennant:
        plants::paintPennant(image, seed);
        break;
    }
    return image;
}

} // namespace grandstand
