#pragma once

#include "core/base/ModelObject.h"
#include "core/project/Project.h"
#include "core/spatial/RayCaster.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace grandstand {

/// A model in its file's own units and axes, ready to be searched in any placement.
struct SearchableModel {
    SearchableModel(Model source, std::vector<ModelObject> sourceObjects);

    Triangle triangle(const ModelObject& object, std::uint32_t index) const;

    Shared<Model> model;
    std::vector<ModelObject> objects;
    /// What each object goes by: its name, and its material if it has several. A crowd of numbered copies shares one.
    std::vector<std::string> partOfObject;
    Bounds bounds;
    RayCaster rays;
};

/// Sixteen hexadecimal digits that follow a model's triangles alone, and not its file's place, date or textures.
std::string shapeDigestOf(const Model& model);

/// From the file's units and axes to the world's.
glm::mat4 transformOf(const PlacedModel& placed);

/// Between `PlacedModel::parts` and the names that it holds.
std::vector<std::string> splitParts(const std::string& parts);
std::string joinParts(std::span<const std::string> names);

} // namespace grandstand
