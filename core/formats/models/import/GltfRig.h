#pragma once

#include "core/formats/models/import/GltfDocument.h"
#include "core/formats/models/import/SourceScene.h"

#include <functional>
#include <optional>

// These throw as GltfDocument does.

namespace grandstand {

/// Gives a primitive's attribute of that name, where it has one.
using GltfAttributes = std::function<std::optional<GltfArray>(const std::string&)>;

/// Of each of a primitive's vertices. Empty where it has no joints.
std::vector<SourceWeights> gltfWeightsOf(const GltfAttributes& attribute, std::size_t vertexCount);

/// Moves a primitive's vertices by its morph targets, as far as its mesh's own `weights` say.
void applyGltfMorphs(GltfDocument& document, const nlohmann::json& primitive, const nlohmann::json& weights,
                     std::span<Vertex> vertices);

/// Adds the skins, the clips and the nodes' own transforms. `fileIndices` has the file's index of each of the scene's
/// nodes.
void addGltfRig(GltfDocument& document, std::span<const std::size_t> fileIndices, SourceScene& scene);

} // namespace grandstand
