#pragma once

#include "core/base/Mesh.h"
#include "core/base/ModelObject.h"
#include "core/formats/models/import/ModelFiles.h"
#include "core/project/Project.h"

namespace grandstand {

struct ImportedModel : ModelFiles {
    /// In the file's own units and axes, with its nodes' transforms applied. It has a part for each material, and
    /// for each opacity that a material's triangles have.
    Model model;
    std::vector<ModelObject> objects;
    /// What the file says of itself.
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    /// The turn in degrees, once it stands up, that brings its front to +Z.
    double yaw = 0;
    bool omitsObjects = false;
    /// Whether it has skinned meshes, which are taken as they lie in the file.
    bool isRigged = false;
};

/// Scenery has no collision hulls, hidden objects or lower LODs.
enum class ModelContents { Scenery, Everything };

/// Reads glTF, GLB, FBX, OBJ or DAE. Errors name the file.
Result<ImportedModel> importModel(const std::string& path);
Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located,
                                  ModelContents contents = ModelContents::Scenery);

} // namespace grandstand
