#include "core/formats/ModelSideFiles.h"

#include "core/base/Text.h"
#include "core/formats/Files.h"

#include <assimp/scene.h>

namespace grandstand {

Assimp::IOStream* ModelSideFiles::Open(const char* path, const char* mode) {
    if (extensionOf(path) == "mtl") {
        m_materialFiles.push_back(grandstand::absolutePath(path));
    } else if (extensionOf(path) == "bin") {
        m_buffers.push_back(grandstand::absolutePath(path));
    }
    return DefaultIOSystem::Open(path, mode);
}

Result<> ModelSideFiles::checkBuffers() const {
    Result<> fetched;
    for (const std::string& buffer : m_buffers) {
        fetched = fetched.and_then([&] { return checkFetched(headOf(buffer, 100)).map_error(errorIn(buffer)); });
    }
    return fetched;
}

Result<> ModelSideFiles::checkMaterials(const aiScene& scene) const {
    std::string defined;
    Result<> unread;
    for (const std::string& file : m_materialFiles) {
        const auto text = Exists(file.c_str()) ? readFile(file, 256 * mebibyte) : fail("there is no such file");
        defined += text.value_or("") + "\n";
        unread = unread.and_then([&] { return text ? Result<>() : fail(file, text.error()); });
    }
    // Exporters give these names to faces that have no material.
    constexpr std::array<std::string_view, 4> none{AI_DEFAULT_MATERIAL_NAME, "None", "(null)", "default"};
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const std::string name = scene.mMaterials[mesh->mMaterialIndex]->GetName().C_Str();
        if (std::ranges::count(none, name) == 0 && defined.find(name) == std::string::npos) {
            return unread.and_then(
                [&]() -> Result<> { return fail(m_materialFiles.front() + ": has no material " + inQuotes(name)); });
        }
    }
    return defined.size() > m_materialFiles.size() ? Result<>() : unread;
}

void ModelSideFiles::reportTo(ImportedModel& imported, const aiScene& scene) const {
    imported.sideFiles.insert(imported.sideFiles.end(), m_materialFiles.begin(), m_materialFiles.end());
    imported.sideFiles.insert(imported.sideFiles.end(), m_buffers.begin(), m_buffers.end());
    if (const auto whole = m_materialFiles.empty() ? Result<>() : checkMaterials(scene); !whole) {
        imported.textureErrors.push_back(whole.error());
    }
}

} // namespace grandstand
