#pragma once

#include "core/base/Error.h"
#include "core/base/Mesh.h"
#include "core/project/ModelObject.h"
#include "core/project/Project.h"

namespace grandstand {

struct ImportedModel {
    /// In the file's own units and axes, with its nodes' transforms applied. A part a material.
    Model model;
    std::vector<ModelObject> objects;
    /// What the file says of itself.
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    /// The image, material and buffer files that it names, found or not.
    std::vector<std::string> sideFiles;
    /// Why some textures are placeholders.
    std::vector<Error> textureErrors;
    /// The file names of the textures that `textureErrors` begins with.
    std::vector<std::string> unreadTextures;
};

/// Reads glTF, GLB, FBX, OBJ or DAE. Errors name the file.
Result<ImportedModel> importModel(const std::string& path);
Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located);

} // namespace grandstand
