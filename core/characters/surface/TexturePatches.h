#pragma once

#include "core/characters/rig/HumanoidMap.h"
#include "core/characters/rig/RiggedModel.h"

namespace grandstand {

/// A rectangle of one material's texture, times one colour, that has a place of its own in a character's texture.
struct TexturePatch {
    int material = 0;
    /// Null for a plain colour.
    Shared<Image> texture;
    bool isCutout = false;
    bool isOfHead = false;
    /// The same for patches that are shades of one colour of a palette, and otherwise -1. It is one such patch's index.
    int swatch = -1;
    /// sRGB, from 0 to 1: the colour that was taken out of its vertices, and the mean of what is left in them.
    glm::vec3 tint{1};
    glm::vec3 vertexShade{1};
    /// The rectangle and the triangles that use it, in texels of the texture, which repeats.
    glm::vec2 low{0};
    glm::vec2 high{0};
    std::vector<std::array<glm::vec2, 3>> triangles;
    /// In square metres, and the same with the face counted several times over.
    float area = 0;
    float importance = 0;

    /// In the character's texture: the texels that the rectangle is stretched over, and those with their padding.
    glm::ivec2 place{0};
    glm::ivec2 size{0};
    glm::ivec2 cellPlace{0};
    glm::ivec2 cellSize{0};

    /// From texels of its own texture to those of the character's.
    glm::vec2 placeOf(glm::vec2 point) const {
        return glm::vec2(place) + (point - low) / (high - low) * glm::vec2(size);
    }
    /// Of its own texture.
    glm::u8vec4 texelAt(glm::vec2 point) const;
};

/// `point` is in texels.
glm::u8vec4 repeatedTexelAt(const Image& texture, glm::vec2 point);

struct PatchedModel {
    /// They have no swatches or places yet.
    std::vector<TexturePatch> patches;
    /// For each vertex of each part.
    std::vector<std::vector<int>> patchOfVertex;
};

/// Splits the vertices that two patches share, divides their colours by the patch's tint, and leaves their `uv` in
/// texels of the patch's texture. The model is `placedUpright`.
PatchedModel cutIntoPatches(RiggedModel& model, const HumanoidMap& humanoid);

} // namespace grandstand
