#pragma once

#include "core/formats/models/import/ModelFiles.h"
#include "core/formats/models/import/Transparency.h"
#include "core/project/items/LocatedTexture.h"

#include <map>

namespace grandstand {

/// Finds and reads each of a model's images once.
class ModelTextures {
public:
    ModelTextures(std::string folder, const List<LocatedTexture>& located)
        : m_folder(std::move(folder)), m_located(located) {}

    /// A placeholder stands for a colour texture that cannot be read.
    MaterialImages imagesOf(const SourceMaterial& material);

    /// Of the images that have been asked for, and of the scene's own files. Its notes follow `notes`.
    ModelFiles filesOf(const SourceScene& scene, std::vector<std::string> notes) const;

private:
    /// Null where there is none, or it cannot be read.
    Shared<Image> imageOf(const SourceTexture& texture);
    Result<Shared<Image>> load(const SourceTexture& texture);

    std::string m_folder;
    List<LocatedTexture> m_located;
    std::map<std::string, Shared<Image>> m_images;
    ModelFiles m_files;
};

} // namespace grandstand
