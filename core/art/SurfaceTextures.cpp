#include "core/art/SurfaceTextures.h"

#include "core/base/Color.h"
#include "core/base/Hash.h"
#include "core/base/Noise.h"

namespace grandstand {
namespace {

/// `shade` takes a point of the unit square, and gives a grey and an alpha.
Image paint(int width, int height, const auto& shade) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec2 greyAndAlpha = shade((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height));
            image.at(x, y) = toTexel(glm::vec3(greyAndAlpha.x), greyAndAlpha.y);
        }
    }
    return image;
}

} // namespace

Image drawChair() {
    return paint(64, 128, [](glm::vec2 point) {
        // Back and pan are one rounded shell, folded at the middle.
        constexpr float corner = 0.22F;
        const glm::vec2 fromMiddle = glm::abs(point - 0.5F) * glm::vec2(1, 2);
        const glm::vec2 past = fromMiddle - glm::vec2(0.45F, 0.97F) + corner;
        const float outside = glm::length(glm::max(past, 0.0F)) + std::min(std::max(past.x, past.y), 0.0F) - corner;
        const float hollow = glm::mix(0.6F, 0.86F, glm::smoothstep(0.0F, 0.6F, fromMiddle.y));
        return glm::vec2(hollow + 0.14F * glm::smoothstep(-0.11F, -0.03F, outside), 0.5F - outside * 32);
    });
}

Image drawGrass() {
    const TilingNoise patches(4);
    const TilingNoise tufts(16);
    const TilingNoise blades(64);
    return paint(128, 128, [&](glm::vec2 point) {
        return glm::vec2(0.93F + 0.012F * patches(point) + 0.016F * tufts(point) + 0.04F * blades(point), 1);
    });
}

Image drawPlanks() {
    const TilingNoise wear(64);
    return paint(128, 256, [&](glm::vec2 point) {
        const int row = static_cast<int>(point.y * 32);
        const int plank = static_cast<int>(point.x * 3 + chance(row)) % 3;
        return glm::vec2(0.94F + 0.045F * jitter(row, plank) + 0.012F * wear(point), 1);
    });
}

Image drawPaving() {
    return paint(256, 256, [](glm::vec2 point) {
        const glm::ivec2 slab(point * 8.0F);
        const glm::vec2 within = glm::fract(point * 8.0F);
        return glm::vec2(0.95F + 0.02F * jitter(slab.x, slab.y) - (std::min(within.x, within.y) < 0.04F ? 0.1F : 0), 1);
    });
}

Image drawMeadow() {
    const TilingNoise swathes(5);
    const TilingNoise patches(13);
    const TilingNoise tufts(37);
    const TilingNoise blades(128);
    return paint(256, 256, [&](glm::vec2 point) {
        return glm::vec2(0.87F + 0.045F * swathes(point) + 0.035F * patches(point) + 0.025F * tufts(point) +
                             0.02F * blades(point),
                         1);
    });
}

Image drawPaintedLine() {
    return paint(1, 64, [](glm::vec2 point) { return glm::vec2(1, std::abs(point.y - 0.5F) < 1.0F / 16 ? 1 : 0); });
}

Image drawNet() {
    return paint(16, 16, [](glm::vec2 point) { return glm::vec2(1, std::min(point.x, point.y) < 0.125F ? 0.9F : 0); });
}

Image drawPlaceholder() {
    return paint(64, 64, [](glm::vec2 point) {
        const glm::ivec2 square(point * 8.0F);
        return glm::vec2((square.x + square.y) % 2 == 0 ? 0.78F : 0.66F, 1);
    });
}

} // namespace grandstand
