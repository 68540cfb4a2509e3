#include "core/formats/models/rigs/RiggedImport.h"

#include "core/base/Text.h"
#include "core/characters/rig/UniqueNames.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/ModelLimits.h"
#include "core/formats/models/import/ModelTextures.h"
#include "core/formats/models/import/SkippedObjects.h"
#include "core/formats/models/import/SourceFile.h"
#include "core/formats/models/import/TextureWrapping.h"
#include "core/formats/models/import/Welding.h"
#include "core/formats/models/rigs/SkinBinder.h"
#include "core/formats/models/rigs/SourceSkeleton.h"
#include "core/formats/models/rigs/TakeNames.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

namespace grandstand {
namespace {

bool isFiniteTransform(const JointTransform& transform) {
    return std::isfinite(glm::length(transform.translation) + glm::length(transform.rotation) +
                         glm::length(transform.scale));
}

/// A character has no blending, and a cornea or a lens that was drawn solid would hide the eye.
bool isClearAsGlass(const SourceMaterial& material) {
    constexpr float faintest = 0.3F;
    const bool isFaint = material.alphaMode == AlphaMode::Blend && material.opacityMap.name.empty() &&
                         material.opacity > 0 && material.opacity < faintest;
    return isFaint || (material.transmission > 1 - faintest && material.transmissionMap.name.empty());
}

/// 3ds Max may export the boxes that it draws a Biped's bones with.
void hideBipedBoxes(SourceScene& scene) {
    static const QRegularExpression boneName(R"(^Bip\d+($|[ _]))");
    for (SourceNode& node : scene.nodes) {
        if (!scene.skins.empty() && std::ranges::count(node.skins, -1) > 0 &&
            boneName.match(QString::fromStdString(node.name)).hasMatch()) {
            node.omission = Omission::Hidden;
        }
    }
}

/// Whether its nodes hang from one another as bones do, such as those of a robot of rigid parts.
bool hasJointedNodes(const SourceScene& scene) {
    constexpr std::size_t fewestLimbJoints = 6;
    std::set<int> parents;
    for (const SourceNode& node : scene.nodes) {
        if (node.parent >= 0 && !scene.nodes[node.parent].isPivot) {
            parents.insert(node.parent);
        }
    }
    return parents.size() >= fewestLimbJoints;
}

/// Makes one rigged model of a scene.
class RigAssembler {
public:
    RigAssembler(SourceScene scene, std::string path, RigContents contents, const List<LocatedTexture>& located)
        : m_scene(std::move(scene)), m_path(std::move(path)), m_contents(contents),
          m_textures(folderOf(absolutePath(m_path)), located),
          m_skeleton(skeletonOf(m_scene, !m_scene.skins.empty() || !m_scene.clips.empty() || hasJointedNodes(m_scene) ||
                                             contents == RigContents::CharacterForClipFiles)) {}

    Result<ImportedRig> assemble() {
        if (m_contents != RigContents::Clips) {
            choosePieces();
        }
        return checkLimits()
            .and_then([&] {
                addClips();
                // An FBX's nodes stand as they did in whichever frame was showing when it was saved.
                if (extensionOf(m_path) == "fbx" && !m_scene.clips.empty()) {
                    restInBindPose(m_scene, m_skeleton);
                }
                m_result.model.joints = m_skeleton.joints;
                addMaterials();
                return addParts();
            })
            .and_then([&] { return checkLimits(); })
            .and_then([&] { return checkNumbers(); })
            .map([&] {
                static_cast<ModelFiles&>(m_result) = m_textures.filesOf(m_scene, m_result.notes);
                return std::move(m_result);
            });
    }

private:
    /// One mesh of one node.
    struct RigPiece {
        std::size_t node = 0;
        std::size_t mesh = 0;
        int skin = -1;
    };

    void choosePieces() {
        hideBipedBoxes(m_scene);
        markOmissions(m_scene.nodes);
        m_result.notes = notesOnOmissions(m_scene.nodes);
        for (std::size_t index = 0; index < m_scene.nodes.size(); ++index) {
            const SourceNode& node = m_scene.nodes[index];
            for (std::size_t place = 0; place < node.meshes.size() && node.omission == Omission::None; ++place) {
                if (const SourceMesh& mesh = m_scene.meshes[node.meshes[place]]; !mesh.mesh.indices.empty()) {
                    const int skin = node.skins[place];
                    const bool isSkinned = skin >= 0 && !mesh.weights.empty() && !m_scene.skins[skin].nodes.empty();
                    m_pieces.push_back({index, node.meshes[place], isSkinned ? skin : -1});
                }
            }
        }
        const auto isClear = [&](const RigPiece& piece) {
            return isClearAsGlass(m_scene.materials[m_scene.meshes[piece.mesh].material]);
        };
        if (!std::ranges::all_of(m_pieces, isClear)) {
            if (const std::size_t clear = std::erase_if(m_pieces, isClear); clear > 0) {
                m_result.notes.push_back("Left out " + counted(clear, "surface") + " of clear glass.");
            }
        }
    }

    Result<> checkLimits() const {
        std::size_t triangles = 0;
        for (const RigPiece& piece : m_pieces) {
            triangles += m_scene.meshes[piece.mesh].mesh.indices.size() / 3;
        }
        const std::size_t joints = std::max(m_skeleton.joints.size(), m_result.model.joints.size());
        for (const auto& [count, limit, noun] :
             {std::tuple(triangles, maxCharacterTriangles, "triangle"), {joints, maxCharacterJoints, "joint"}}) {
            if (count > limit) {
                return fail("has " + counted(count, noun) + ", over a character's limit of " + formatCount(limit));
            }
        }
        std::size_t frames = 0;
        for (const SourceClip& clip : m_scene.clips) {
            if (clip.end - clip.start > maxClipSeconds) {
                return fail("its clip " + inQuotes(clip.name) + " lasts " + formatFixed(clip.end - clip.start, 0) +
                            " s, over the limit of " + std::to_string(maxClipSeconds) + " s");
            }
            frames += frameCountOf(clip);
        }
        if (m_contents == RigContents::Clips && m_scene.clips.empty()) {
            return fail("holds no clips");
        }
        if (triangles == 0 && m_contents != RigContents::Clips && m_contents != RigContents::Untextured) {
            return fail(m_scene.clips.empty()
                            ? "holds no triangles"
                            : "holds clips and no triangles, so add it to a character as a clip file");
        }
        return checkClipLimits(m_scene.clips.size(), frames, joints);
    }

    void addClips() {
        UniqueNames names;
        const bool takesFileName = m_contents == RigContents::Clips && m_scene.clips.size() == 1;
        for (const SourceClip& clip : m_scene.clips) {
            m_result.model.clips.push_back(
                {names.take(takesFileName ? clipNameOfFile(m_path) : clipNameOfTake(clip.name, m_path)),
                 sampledFrames(clip, m_skeleton)});
        }
    }

    void addMaterials() {
        std::map<std::size_t, std::map<std::size_t, Mesh*>> meshesOfMaterial;
        for (const RigPiece& piece : m_pieces) {
            SourceMesh& source = m_scene.meshes[piece.mesh];
            meshesOfMaterial[source.material][piece.mesh] = &source.mesh;
        }
        UniqueNames names;
        for (const auto& [index, byPlace] : meshesOfMaterial) {
            std::vector<Mesh*> meshes;
            for (const auto& [place, mesh] : byPlace) {
                meshes.push_back(mesh);
                std::ranges::for_each(mesh->vertices, [](Vertex& vertex) { vertex.color.a = 255; });
            }
            const SourceMaterial& source = m_scene.materials[index];
            m_materialPlaces[index] = static_cast<int>(m_result.model.materials.size());
            RiggedMaterial& made = m_result.model.materials.emplace_back();
            made.name = names.take(source.name.empty() ? "material" : source.name);
            if (m_contents != RigContents::Untextured) {
                made.texture = bakeTextureAlpha(source, m_textures.imagesOf(source));
            }
            if (made.texture) {
                made.texture = bakeWrapping(made.texture, source.wrap, meshes, TriangleCuts::Never);
                made.isCutout = std::ranges::any_of(
                    meshes, [&](const Mesh* mesh) { return reachesHoles(*mesh, source, *made.texture); });
            }
        }
    }

    Result<> addParts() {
        RiggedModel& model = m_result.model;
        SkinBinder binder(model.joints);
        model.parts.resize(m_pieces.size());
        for (const bool isSkinned : {true, false}) {
            for (std::size_t index = 0; index < m_pieces.size() && model.joints.size() <= maxCharacterJoints; ++index) {
                if (const RigPiece& piece = m_pieces[index]; isSkinned == (piece.skin >= 0)) {
                    if (auto added = fillPart(piece, binder, model.parts[index]); !added) {
                        return added;
                    }
                }
            }
        }
        for (AnimationClip& clip : model.clips) {
            for (JointPose& frame : clip.frames) {
                frame.resize(std::min(model.joints.size(), maxCharacterJoints));
            }
        }
        return {};
    }

    Result<> fillPart(const RigPiece& piece, SkinBinder& binder, RiggedPart& part) {
        const SourceNode& node = m_scene.nodes[piece.node];
        const SourceMesh& source = m_scene.meshes[piece.mesh];
        part.name = node.name;
        part.material = m_materialPlaces.at(source.material);
        if (piece.skin < 0 && std::ranges::count(m_result.rigidParts, part.name) == 0) {
            m_result.rigidParts.push_back(part.name);
        }
        const Result<std::vector<RiggedVertex>> corners =
            piece.skin >= 0 ? binder.bindSkinned(source, m_scene.skins[piece.skin], m_skeleton.jointOfNode)
                            : binder.bindRigid(source.mesh, m_skeleton.jointOfNode[piece.node],
                                               m_skeleton.offsets[piece.node] * node.meshTransform);
        return corners.map([&](const std::vector<RiggedVertex>& bound) { weldCorners(bound, part); })
            .map_error(errorIn("object " + inQuotes(node.name)));
    }

    Result<> checkNumbers() const {
        const RiggedModel& model = m_result.model;
        for (const AnimationClip& clip : model.clips) {
            const auto isFinite = [](const JointPose& pose) { return std::ranges::all_of(pose, isFiniteTransform); };
            if (!std::ranges::all_of(clip.frames, isFinite)) {
                return fail("some keys of its clip " + inQuotes(clip.name) + " are not numbers");
            }
        }
        const std::vector<glm::mat4> matrices = skinMatricesOf(model.joints, restPoseOf(model.joints));
        bool isFinite = std::ranges::all_of(model.joints, isFiniteTransform, &Joint::rest);
        Bounds bounds;
        for (const RiggedPart& part : model.parts) {
            for (const RiggedVertex& vertex : part.vertices) {
                const glm::vec3 position = skinned(vertex, matrices).position;
                isFinite = isFinite && std::isfinite(glm::length(position));
                bounds.add(position);
            }
        }
        return !isFinite                                 ? fail("some of its transforms are not numbers")
               : !bounds.empty() && bounds.radius() <= 0 ? fail("has no size in its rest pose")
                                                         : Result<>();
    }

    SourceScene m_scene;
    std::string m_path;
    RigContents m_contents;
    ModelTextures m_textures;
    SourceSkeleton m_skeleton;
    std::vector<RigPiece> m_pieces;
    /// Among the model's materials, by their places among the scene's.
    std::map<std::size_t, int> m_materialPlaces;
    ImportedRig m_result;
};

} // namespace

Result<ImportedRig> importRig(const std::string& path, RigContents contents, const List<LocatedTexture>& located) {
    return readSourceScene(path, SceneReading::Rigged)
        .and_then(
            [&](SourceScene&& scene) { return RigAssembler(std::move(scene), path, contents, located).assemble(); })
        .map_error(errorIn(path));
}

bool mayBeRigged(const std::string& path) {
    using Words = std::array<std::string_view, 2>;
    const std::string format = extensionOf(path);
    QFile file(QString::fromStdString(path));
    const uchar* bytes = format != "obj" && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr) {
        return false;
    }
    const std::string_view text(reinterpret_cast<const char*>(bytes), file.size());
    return std::ranges::any_of(format == "fbx"   ? Words{"Cluster", "AnimationCurve"}
                               : format == "dae" ? Words{"<skin", "<animation"}
                                                 : Words{"\"skins\"", "\"animations\""},
                               [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

Result<> checkClipLimits(std::size_t clips, std::size_t frames, std::size_t joints) {
    if (clips > maxCharacterClips) {
        return fail("makes " + counted(clips, "clip") + ", over a character's limit of " +
                    formatCount(maxCharacterClips));
    }
    if (const std::size_t megabytes = frames * joints * sizeof(JointTransform) / mebibyte;
        megabytes > maxClipMegabytes) {
        return fail("makes " + formatCount(megabytes) + " MB of clips, over a character's limit of " +
                    formatCount(maxClipMegabytes) + " MB");
    }
    return {};
}

} // namespace grandstand
