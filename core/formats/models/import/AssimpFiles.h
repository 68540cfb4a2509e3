#pragma once

#include "core/base/Error.h"

#include <assimp/DefaultIOSystem.h>

#include <vector>

struct aiScene;

namespace grandstand {

/// Opens files for Assimp. It finds and notes the material files of an OBJ, and lets an FBX's `Visibility` through to
/// its nodes' metadata.
class AssimpFiles : public Assimp::IOSystem {
public:
    explicit AssimpFiles(std::string folder) : m_folder(std::move(folder)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* file) override { m_system.Close(file); }
    bool Exists(const char* path) const override { return m_system.Exists(path); }
    char getOsSeparator() const override { return m_system.getOsSeparator(); }

    const std::vector<std::string>& materialFiles() const { return m_materialFiles; }
    /// Fails for a material that is not in those files, which Assimp makes grey without a word.
    Result<> checkMaterials(const aiScene& scene) const;

private:
    /// From Assimp 6 on, nothing may derive from it.
    Assimp::DefaultIOSystem m_system;
    std::string m_folder;
    std::vector<std::string> m_materialFiles;
};

} // namespace grandstand
