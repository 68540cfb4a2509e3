#include "core/atlas/CharacterSprites.h"

#include "core/runtime/batches/MeshLevel.h"

namespace grandstand {
namespace {

/// Drops the low bits, which no eye sees on a sprite and which would double the size of a pack's pictures.
void coarsen(MaskedImage& level) {
    const auto inSteps = [](int value, int steps) { return (value * steps + 127) / 255 * 255 / steps; };
    constexpr int colorSteps = 51;
    constexpr int maskSteps = 5;
    constexpr int normalStep = 28;
    for (glm::u8vec4& texel : level.color.texels) {
        texel = {inSteps(texel.r, colorSteps), inSteps(texel.g, colorSteps), inSteps(texel.b, colorSteps), texel.a};
    }
    for (glm::u8vec4& texel : level.mask.texels) {
        const int first = inSteps(texel.x, maskSteps);
        const glm::ivec2 slant =
            (glm::clamp(glm::ivec2(texel.z, texel.w), 2, 253) - 2) / normalStep * normalStep + 2 + normalStep / 2;
        texel = {first, std::min(inSteps(texel.y, maskSteps), 255 - first), slant};
    }
}

} // namespace

CharacterCamera cameraOf(const SpritePlan& plan, const PlannedFrame::View& view) {
    return {.yaw = view.yaw,
            .elevation = static_cast<float>(glm::radians(plan.character.elevations[view.elevation])),
            .texelsPerMetre = static_cast<float>(plan.cellWidth / (plan.scale * cellWidthMetres)),
            .size = {plan.cellWidth, cellHeightFor(plan.cellWidth)},
            .ground = static_cast<float>(plan.character.grounds[view.elevation])};
}

std::vector<Shared<AtlasSprite>> drawPlannedFrame(const SkinnedCharacter& character, const CharacterSkin& skin,
                                                  const SpritePlan& plan, const PlannedFrame& frame) {
    // As fine as the mesh that shows at twice the sprite's size.
    const int level = meshLevelAt(2 * static_cast<float>(plan.cellWidth / (plan.scale * cellWidthMetres)));
    const std::vector<Vertex> posed = posedVerticesOf(character, frame.moment, level);
    std::vector<Shared<AtlasSprite>> sprites;
    for (const PlannedFrame::View& view : frame.views) {
        sprites.push_back(
            share(AtlasSprite(rasterizeCharacter({posed, character.trianglesAt(level), skin}, cameraOf(plan, view)),
                              SpriteTrim::Outline, coarsen)));
    }
    return sprites;
}

AtlasSprite spriteOfSkin(const CharacterSkin& skin) {
    return {skin.levels(), glm::ivec2(characterTextureSide)};
}

} // namespace grandstand
