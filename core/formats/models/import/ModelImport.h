#pragma once

#include "core/base/Error.h"
#include "core/base/Mesh.h"
#include "core/base/ModelObject.h"
#include "core/project/Project.h"

namespace grandstand {

/// A texture that a model keeps in a file of its own.
struct TextureFile {
    /// As the model spells it.
    std::string name;
    std::string path;
    /// It was found by an absolute path, and so would not move with the model.
    bool isAbsolute = false;
};

struct ImportedModel {
    /// In the file's own units and axes, with its nodes' transforms applied. It has a part for each material, and
    /// for each opacity that a material's triangles have.
    Model model;
    std::vector<ModelObject> objects;
    /// What the file says of itself.
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    /// The turn in degrees, once it stands up, that brings its front to +Z.
    double yaw = 0;
    /// Sentences on what was left out or ignored.
    std::vector<std::string> notes;
    bool omitsObjects = false;
    /// The image, material and buffer files that it names, found or not.
    std::vector<std::string> sideFiles;
    std::vector<TextureFile> textureFiles;
    /// Why some textures are placeholders.
    std::vector<Error> textureErrors;
    /// The file names of the textures that `textureErrors` begins with.
    std::vector<std::string> unreadTextures;
};

/// A message for each of the model's `textureErrors`, which says what is wrong before where. `mention` names the model.
std::vector<std::string> textureWarnings(const ImportedModel& model, const std::string& mention);

/// Where, from a model's folder, a collected copy of the texture that it calls `textureName` lies. It is sought first.
std::string collectedPathOf(const std::string& textureName);

/// Scenery has no collision hulls, hidden objects or lower LODs.
enum class ModelContents { Scenery, Everything };

/// Reads glTF, GLB, FBX, OBJ or DAE. Errors name the file.
Result<ImportedModel> importModel(const std::string& path);
Result<ImportedModel> importModel(const std::string& path, const List<LocatedTexture>& located,
                                  ModelContents contents = ModelContents::Scenery);

} // namespace grandstand
