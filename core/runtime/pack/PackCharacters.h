#pragma once

#include "core/base/Math.h"
#include "core/base/SharedRecords.h"

#include <glm/ext/vector_int3_sized.hpp>
#include <glm/ext/vector_uint2_sized.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <array>
#include <string>
#include <vector>

namespace grandstand {

struct Atlas;

inline constexpr int usualMeshCount = 400;
inline constexpr int maxMeshCount = 4096;
inline constexpr int characterLevelCount = 3;
inline constexpr int maxCharacterBones = 256;
inline constexpr int maxCharacterVertices = 65535;
/// Of elevations, and of the stances of one clip. Each list is one texel.
inline constexpr int maxCharacterViewsInTexel = 4;
/// Of all characters together: a table of 8,192 rows.
inline constexpr int maxBoneTexels = 1 << 22;

struct SkinnedVertexRecord {
    static constexpr std::string_view layout =
        "position:f32x3 normal:i8x3 isFace:u8 uv:u16x2 color:u8x4 bones:u8x4 weights:u8x4";

    glm::vec3 position{0};
    glm::i8vec3 normal{0};
    /// 1 where its clip's `faceShift` is added to `uv`.
    std::uint8_t isFace = 0;
    /// In 65535ths of the cell of the person's skin.
    glm::u16vec2 uv{0};
    /// sRGB. It multiplies the skin.
    glm::u8vec4 color{255};
    glm::u8vec4 bones{0};
    /// They sum to 255, and the greatest is first.
    glm::u8vec4 weights{255, 0, 0, 0};
};
static_assert(sizeof(SkinnedVertexRecord) == 32);

/// Its vertices count from its character's first, and go anticlockwise as seen from outside.
struct TriangleRecord {
    static constexpr std::string_view layout = "vertices:u16x3";

    glm::u16vec3 vertices{0};
};
static_assert(sizeof(TriangleRecord) == 6);

/// A texel of `gs_bones`. A character has rows of these: two texels that `skinning.glsl` describes, and then the three
/// rows of each bone's matrix.
struct BoneRecord {
    static constexpr std::string_view layout = "texel:f32x4";

    glm::vec4 texel{0};
};
static_assert(sizeof(BoneRecord) == 16);

/// What a character does in one pose, as rows of bones and as sprites.
struct CharacterClip {
    std::string name;
    /// The first rows of its loop, standing and seated, which may be the same. Both have `loopRows`.
    int loop = 0;
    int seatedLoop = 0;
    int loopRows = 1;
    /// How many of a mode's frames one cycle lasts.
    double length = 4;
    /// The rows that lead into the loop from the pose through which clips change.
    int entry = 0;
    int entryRows = 1;
    /// Whether its own legs play while the person stands.
    bool movesLegs = false;
    glm::dvec2 faceShift{0};

    /// Its sprites count from the person's first. They go by stance, then by elevation, by yaw and by frame.
    int firstSprite = 0;
    /// The head's height in each stance that is baked, the highest first.
    std::vector<double> stances;
    /// At the first elevation, and at each other one.
    int frames = 1;
    int raisedFrames = 1;
    /// Whether the yaws past 180 degrees are left out, and shown as mirror images.
    bool mirrored = false;

    int framesAt(std::size_t elevation) const { return elevation == 0 ? frames : raisedFrames; }
    int bakedYaws(int yaws) const { return mirrored ? yaws / 2 + 1 : yaws; }
};

struct TriangleRange {
    int first = 0;
    int count = 0;
};

/// A rig, its mesh and its clips. Persons who share one differ in their skins and their sprites.
struct PackCharacter {
    int firstVertex = 0;
    int vertexCount = 0;
    /// The finest first.
    std::array<TriangleRange, characterLevelCount> levels;

    int firstBoneTexel = 0;
    int rows = 1;
    int bones = 1;
    /// The first bones, which follow the stance. The others are carried on the hips.
    int lowerBones = 1;
    /// The first rows, which pose the lower body for a head at `lowestHead` and at each `headStep` above that.
    int stanceRows = 0;
    double lowestHead = 0;
    double headStep = 1;
    double standingHead = 1.75;
    /// In metres: twice as far as it ever reaches from the upright line through its seat.
    double width = 1;

    int yaws = 8;
    /// In degrees, the first being 0.
    std::vector<double> elevations;
    /// For each elevation, how many metres over the bottom of the cell the middle of the tread lies.
    std::vector<double> grounds;
    std::vector<CharacterClip> clips;
    /// For each of the crowd's poses, which of `clips` plays.
    std::vector<int> poseClips;

    int texelsPerRow() const { return 2 + 3 * bones; }
    int spritesPerStance(const CharacterClip& clip) const {
        return clip.bakedYaws(yaws) * (clip.frames + (static_cast<int>(elevations.size()) - 1) * clip.raisedFrames);
    }
    /// Of one person.
    int spriteCount() const {
        const CharacterClip& last = clips.back();
        return last.firstSprite + static_cast<int>(last.stances.size()) * spritesPerStance(last);
    }
};

/// All of a crowd's characters.
struct PackCharacters {
    std::vector<PackCharacter> all;
    Records<SkinnedVertexRecord> vertices;
    Records<TriangleRecord> triangles;
    Records<BoneRecord> bones;
    /// The meshes' textures. Null in a pack that was read or baked without pictures.
    Shared<Atlas> skins;
    /// The most people that one view draws as meshes, and how large on the screen they must be.
    int meshCount = usualMeshCount;
    double meshPixelsPerMetre = 48;
};

} // namespace grandstand
