#pragma once

#include "core/base/Error.h"

#include <assimp/DefaultIOSystem.h>

#include <vector>

struct aiScene;

namespace grandstand {

/// Opens files for Assimp. It finds and notes the material files of an OBJ, and lets an FBX's `Visibility` through to
/// its nodes' metadata.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(std::string folder) : m_folder(std::move(folder)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override;

    const std::vector<std::string>& materialFiles() const { return m_materialFiles; }
    /// Fails for a material that is not in those files, which Assimp makes grey without a word.
    Result<> checkMaterials(const aiScene& scene) const;

private:
    std::string m_folder;
    std::vector<std::string> m_materialFiles;
};

} // namespace grandstand
