#include "core/sprites/SurfaceArt.h"

#include "core/base/Color.h"
#include "core/base/Hash.h"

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

/// From -1 to 1, and tiles with `cells` across the unit square.
float smoothNoise(glm::vec2 point, int cells) {
    const glm::ivec2 low(point * static_cast<float>(cells));
    const glm::vec2 part = glm::smoothstep(0.0F, 1.0F, glm::fract(point * static_cast<float>(cells)));
    const auto at = [&](int x, int y) { return jitter(cells, (low.x + x) % cells, (low.y + y) % cells); };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y);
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
    return paint(128, 128, [](glm::vec2 point) {
        return glm::vec2(0.93F + 0.012F * smoothNoise(point, 4) + 0.016F * smoothNoise(point, 16) +
                             0.04F * smoothNoise(point, 64),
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
