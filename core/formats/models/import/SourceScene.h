#pragma once

#include "core/base/Error.h"
#include "core/base/Mesh.h"
#include "core/formats/models/import/SourceRig.h"
#include "core/project/items/UpAxis.h"

// What a model's file holds, in the same terms for every format.

namespace grandstand {

enum class SceneReading {
    Still,
    /// With the members that are said to be for a rig. Each corner of a triangle is then a vertex of its own, and the
    /// file need have no triangles.
    Rigged
};

struct SourceTexture {
    /// As the model spells it. Empty where there is no texture.
    std::string name;
    /// The image's file, where the model holds it. Otherwise `name` is a path.
    Shared<std::string> bytes;
};

enum class TextureWrap { Repeat, Clamp, Mirror };

/// As in glTF.
enum class AlphaMode { Opaque, Mask, Blend };

/// Its colour is in the vertices. All its textures use the same coordinates.
struct SourceMaterial {
    std::string name;
    SourceTexture texture;
    std::array<TextureWrap, 2> wrap{};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float cutoff = 0.5F;
    /// These two multiply the alpha of the texture and the vertices.
    float opacity = 1;
    SourceTexture opacityMap;
    /// The share of light that passes through, whatever the alpha mode. The map's red multiplies it.
    float transmission = 0;
    SourceTexture transmissionMap;
    /// Whether it emits light all over. One with an emission map emits only here and there.
    bool emissive = false;
};

/// Whether a linear colour is strong enough for a lamp. Modellers add less to lighten the shade.
inline bool isLampEmission(glm::vec3 emission) {
    constexpr float faintestLamp = 0.5F;
    return std::max({emission.r, emission.g, emission.b}) >= faintestLamp;
}

/// Triangles of one material, in their node's space.
struct SourceMesh {
    Mesh mesh;
    std::size_t material = 0;
    /// False where quantisation has moved the origin away from where the artist put it.
    bool hasPivot = true;
    /// For a rig: one for each vertex, or none.
    std::vector<SourceWeights> weights;
};

/// Why a node is left out.
enum class Omission { None, Collision, Hidden, LowerLod };

struct SourceNode {
    std::string name;
    /// An earlier node, or -1.
    int parent = -1;
    std::vector<std::size_t> meshes;
    /// To the file's space, one for each instance.
    std::vector<glm::mat4> transforms;
    Omission omission = Omission::None;

    /// The rest is for a rig. This is to its parent's space.
    JointTransform local;
    /// From its rigid meshes' space to its own.
    glm::mat4 meshTransform{1};
    /// For each of its meshes, one of the scene's skins or -1.
    std::vector<int> skins;
    /// It only holds a pivot, which is part of another node's `local`.
    bool isPivot = false;
};

struct SourceScene {
    std::vector<SourceMaterial> materials;
    std::vector<SourceMesh> meshes;
    std::vector<SourceNode> nodes;
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    /// The turn in degrees, once it stands up, that brings the file's front to +Z.
    double yaw = 0;
    /// The material and buffer files that it names, found or not.
    std::vector<std::string> sideFiles;
    /// Why some materials are grey.
    Result<> materialFiles;
    std::vector<std::string> ignoredExtensions;
    bool hasSkins = false;
    /// For a rig.
    std::vector<SourceSkin> skins;
    std::vector<SourceClip> clips;
};

} // namespace grandstand
