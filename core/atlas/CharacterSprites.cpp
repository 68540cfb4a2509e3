#include "core/atlas/CharacterSprites.h"

#include "core/runtime/batches/MeshLevel.h"

namespace grandstand {
namespace {

/// Gives each square of four texels their mean normal, in a few steps. Light on a sprite is soft enough to hide both.
void coarsenNormals(MaskedImage& level) {
    constexpr int step = 28;
    for (int y = 0; y < level.mask.height; y += 2) {
        for (int x = 0; x < level.mask.width; x += 2) {
            const int right = std::min(x + 1, level.mask.width - 1);
            const int below = std::min(y + 1, level.mask.height - 1);
            const std::array<glm::ivec2, 4> square{{{x, y}, {right, y}, {x, below}, {right, below}}};
            glm::ivec3 sum(0);
            for (const glm::ivec2 at : square) {
                const glm::u8vec4 mask = level.mask.at(at.x, at.y);
                sum += glm::ivec3(mask.z, mask.w, 1) * (level.color.at(at.x, at.y).a + 1);
            }
            const glm::ivec2 mean = (glm::clamp(glm::ivec2(sum) / sum.z, 2, 253) - 2) / step * step + 2 + step / 2;
            for (const glm::ivec2 at : square) {
                glm::u8vec4& mask = level.mask.at(at.x, at.y);
                mask = {mask.x, mask.y, mean};
            }
        }
    }
}

/// A GPU filters the colour and the team masks apart, and then multiplies them. Between a team's cloth, which is stored
/// white, and something dark, that leaves a grey fringe. So each texel takes on as much of its brighter neighbours'
/// masks as keeps the mean of the product.
void spreadMasksIntoDark(MaskedImage& level) {
    // How much of a neighbour bilinear filtering mixes in, on average, along one axis.
    constexpr std::array<float, 3> shares{1.0F / 6, 4.0F / 6, 1.0F / 6};
    const auto brightnessAt = [&](int x, int y) {
        const glm::u8vec4 texel = level.color.at(x, y);
        return static_cast<float>(texel.r + texel.g + texel.b + 1);
    };
    const Image original = level.mask;
    for (int y = 0; y < original.height; ++y) {
        for (int x = 0; x < original.width; ++x) {
            const glm::vec2 own(original.at(x, y));
            glm::vec2 gained(0);
            float filtered = 0;
            for (int place = 0; place < 9; ++place) {
                const int nearX = std::clamp(x + place % 3 - 1, 0, original.width - 1);
                const int nearY = std::clamp(y + place / 3 - 1, 0, original.height - 1);
                const float share = shares[place % 3] * shares[place / 3];
                const float brightness = brightnessAt(nearX, nearY);
                filtered += share * brightness;
                gained += (glm::vec2(original.at(nearX, nearY)) - own) * share *
                          std::max(brightness - brightnessAt(x, y), 0.0F);
            }
            glm::u8vec4& mask = level.mask.at(x, y);
            mask = {glm::u8vec2(own + gained / filtered + 0.5F), mask.z, mask.w};
        }
    }
}

/// Drops what no eye sees on a sprite, and what would double the size of a pack's pictures.
template <int ColorSteps>
void coarsen(MaskedImage& level) {
    const auto inSteps = [](int value, int steps) { return (value * steps + 127) / 255 * 255 / steps; };
    // Dark colours take finer steps, since the same error is a larger share of them.
    static const std::array<std::uint8_t, 256> colorSteps = [] {
        constexpr float steps = ColorSteps;
        std::array<std::uint8_t, 256> nearest{};
        for (int value = 0; std::uint8_t& stepped : nearest) {
            const float root = std::round(std::sqrt(static_cast<float>(value++) / 255) * steps) / steps;
            stepped = toByte(root * root);
        }
        return nearest;
    }();
    // Sevenths are what BC5 holds of a block that has both a full and an empty texel.
    constexpr int maskSteps = 7;
    // An odd count, so that no alpha crosses the cut. A level of a few texels needs them all to keep its coverage.
    constexpr int narrowestStepped = 13;
    const int alphaSteps = level.color.width < narrowestStepped ? 255 : 15;
    coarsenNormals(level);
    spreadMasksIntoDark(level);
    for (glm::u8vec4& texel : level.color.texels) {
        texel = {colorSteps[texel.r], colorSteps[texel.g], colorSteps[texel.b], inSteps(texel.a, alphaSteps)};
    }
    for (glm::u8vec4& texel : level.mask.texels) {
        texel.x = static_cast<std::uint8_t>(inSteps(texel.x, maskSteps));
        texel.y = static_cast<std::uint8_t>(std::min(inSteps(texel.y, maskSteps), 255 - texel.x));
    }
}

} // namespace

CharacterCamera cameraOf(const SpritePlan& plan, const PlannedFrame::View& view) {
    return {.yaw = view.yaw,
            .elevation = static_cast<float>(glm::radians(plan.character.elevations[view.elevation])),
            .texelsPerMetre = static_cast<float>(plan.texelsPerMetre()),
            .size = {plan.cellWidth, cellHeightFor(plan.cellWidth)},
            .ground = static_cast<float>(plan.character.grounds[view.elevation])};
}

std::vector<Shared<AtlasSprite>> drawPlannedFrame(const SkinnedCharacter& character, const CharacterSkin& skin,
                                                  const SpritePlan& plan, const PlannedFrame& frame) {
    // That of the mesh which gives way to the sprite.
    const int level = meshLevelAt(static_cast<float>(plan.texelsPerMetre()));
    const std::vector<Vertex> posed = posedVerticesOf(character, frame.moment, level);
    // Where the budget allows larger sprites, it allows truer colours. Flat materials show a rounded colour most.
    const auto finish = plan.cellWidth > CharacterDetail().texelsPerMetre ? coarsen<96> : coarsen<44>;
    std::vector<Shared<AtlasSprite>> sprites;
    for (const PlannedFrame::View& view : frame.views) {
        sprites.push_back(
            share(AtlasSprite(rasterizeCharacter({posed, character.trianglesAt(level), skin}, cameraOf(plan, view)),
                              SpriteTrim::Outline, finish)));
    }
    return sprites;
}

AtlasSprite spriteOfSkin(const CharacterSkin& skin) {
    std::vector<MaskedImage> levels = skin.levels();
    // The finest is also seen magnified, where a spread mask would show as a halo.
    std::ranges::for_each(std::span(levels).subspan(1), spreadMasksIntoDark);
    return {levels, glm::ivec2(characterTextureSide)};
}

} // namespace grandstand
