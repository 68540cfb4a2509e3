#pragma once

#include "core/formats/ModelImport.h"

#include <assimp/DefaultIOSystem.h>

struct aiScene;

namespace grandstand {

/// Opens files for Assimp, and notes the buffers that a glTF asks for and the material files of an OBJ.
class ModelSideFiles : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* path, const char* mode) override;

    /// Why a buffer could not be read, which Assimp does not say. The error names the file.
    Result<> checkBuffers() const;

    /// Lists the files, and any material that is not in them, which Assimp makes grey without a word.
    void reportTo(ImportedModel& imported, const aiScene& scene) const;

private:
    Result<> checkMaterials(const aiScene& scene) const;

    std::vector<std::string> m_materialFiles;
    std::vector<std::string> m_buffers;
};

} // namespace grandstand
