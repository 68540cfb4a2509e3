#pragma once

#include "core/formats/models/import/SourceScene.h"

namespace grandstand {

/// Brings meshes, each of which a file binds in a space of its own, into one space with one inverse bind matrix a
/// joint. Where two skins bind a joint in ways that no change of space reconciles, that joint gains a child that stays
/// with it.
class SkinBinder {
public:
    /// The joints are at rest. They must outlive this.
    explicit SkinBinder(std::vector<Joint>& joints);

    /// A vertex for each of the mesh's. One with no weight follows the nearest joint. `jointOfNode` is for the skin's
    /// nodes.
    Result<std::vector<RiggedVertex>> bindSkinned(const SourceMesh& mesh, const SourceSkin& skin,
                                                  std::span<const int> jointOfNode);

    /// `transform` is to the joint's space. It is best called after all skinned meshes are bound.
    std::vector<RiggedVertex> bindRigid(const Mesh& mesh, int joint, const glm::mat4& transform);

private:
    /// `joint` or a child of it, which has that matrix for all that lies within `bounds`.
    int jointWith(int joint, const glm::mat4& inverseBind, const Bounds& bounds);

    std::vector<Joint>& m_joints;
    /// For each of the joints that were given, those that stand for it. Empty while no vertex follows it.
    std::vector<std::vector<int>> m_bindings;
};

} // namespace grandstand
