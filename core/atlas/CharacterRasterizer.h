#pragma once

#include "core/base/Mesh.h"
#include "core/runtime/pack/PackCharacters.h"

#include <span>

namespace grandstand {

/// One look's texture, with its mip levels.
class CharacterSkin {
public:
    static constexpr int levelCount = 5;

    /// From `Character::drawTexture`.
    explicit CharacterSkin(const MaskedImage& texture);

    /// The sides of the finest are whole texels of the coarsest.
    const std::vector<MaskedImage>& levels() const { return m_levels; }
    bool hasCutouts() const { return m_hasCutouts; }

    /// The colour and the mask of the nearest texel.
    std::pair<glm::u8vec4, glm::u8vec4> at(glm::vec2 uv, int level) const;

private:
    std::vector<MaskedImage> m_levels;
    bool m_hasCutouts;
};

/// A picture without perspective.
struct CharacterCamera {
    /// In radians. A yaw of 0 is in front of the character, and a quarter turn on its left.
    float yaw = 0;
    float elevation = 0;
    float texelsPerMetre = 48;
    glm::ivec2 size{48, 112};
    /// In metres, from the bottom edge up to the middle of the tread.
    float ground = 0;

    glm::vec3 toEye() const { return facing(yaw) * std::cos(elevation) + worldUp * std::sin(elevation); }
};

/// What `posedVerticesOf` gives, with the triangles of that level.
struct PosedMesh {
    std::span<const Vertex> vertices;
    std::span<const TriangleRecord> triangles;
    const CharacterSkin& skin;
};

/// Albedo, team masks and normals, with nothing of what lies under the tread.
MaskedImage rasterizeCharacter(const PosedMesh& mesh, const CharacterCamera& camera);

/// A point of a mesh.
struct MeshPoint {
    int triangle = -1;
    glm::vec2 uv{0};
    /// sRGB, from 0 to 1.
    glm::vec3 vertexColor{1};
};

/// What shows at a texel of that picture. Its triangle is -1 where nothing does.
MeshPoint pointSeenAt(const PosedMesh& mesh, const CharacterCamera& camera, glm::ivec2 texel);

/// With a soft light from over the viewer's left in its colours, for pictures that no engine will light. Flat art is
/// left as it is.
MaskedImage withOwnShading(MaskedImage sprite);

} // namespace grandstand
