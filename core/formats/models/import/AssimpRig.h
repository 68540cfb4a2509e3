#pragma once

#include "core/formats/models/import/SourceScene.h"

#include <memory>

struct aiAnimation;
struct aiMesh;
struct aiScene;

namespace grandstand {

/// What Assimp puts between an FBX object's name and the name of one of its pivots.
inline constexpr std::string_view assimpPivotMark = "_$AssimpFbx$_";

/// Of each of its vertices. Empty where it has no bones.
std::vector<SourceWeights> assimpWeightsOf(const aiMesh& mesh);

/// Adds the skins, the clips and the nodes' own transforms. The nodes of `scene` are those of `source`, depth first.
void addAssimpRig(const aiScene& source, std::span<const std::unique_ptr<aiAnimation>> animations, SourceScene& scene);

} // namespace grandstand
