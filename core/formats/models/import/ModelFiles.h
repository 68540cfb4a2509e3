#pragma once

#include "core/base/Error.h"

#include <vector>

namespace grandstand {

/// A texture that a model keeps in a file of its own.
struct TextureFile {
    /// As the model spells it.
    std::string name;
    std::string path;
    /// It was found by an absolute path, and so would not move with the model.
    bool isAbsolute = false;
};

/// What reading a model has shown of its files.
struct ModelFiles {
    /// Sentences on what was left out or ignored.
    std::vector<std::string> notes;
    /// The image, material and buffer files that it names, found or not.
    std::vector<std::string> sideFiles;
    std::vector<TextureFile> textureFiles;
    /// Why some textures are placeholders.
    std::vector<Error> textureErrors;
    /// The file names of the textures that `textureErrors` begins with.
    std::vector<std::string> unreadTextures;
};

/// A message for each of the model's `textureErrors`, which says what is wrong before where. `mention` names the model.
std::vector<std::string> textureWarnings(const ModelFiles& model, const std::string& mention);

/// Where, from a model's folder, a collected copy of the texture that it calls `textureName` lies. It is sought first.
std::string collectedPathOf(const std::string& textureName);

} // namespace grandstand
