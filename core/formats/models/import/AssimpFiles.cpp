#include "core/formats/models/import/AssimpFiles.h"

#include "core/base/Text.h"
#include "core/formats/files/ReadAndWrite.h"
#include "core/formats/models/import/TextureSearch.h"

#include <assimp/IOStream.hpp>
#include <assimp/scene.h>

#include <array>
#include <memory>

namespace grandstand {
namespace {

/// Assimp drops FBX properties of the type "Visibility", so this renames that type to "Number" as the file is read.
/// Every byte keeps its offset. Assimp reads an FBX in one call.
class FbxWithVisibility : public Assimp::IOStream {
public:
    explicit FbxWithVisibility(Assimp::IOStream* file) : m_file(file) {}

    std::size_t Read(void* buffer, std::size_t size, std::size_t count) override {
        using namespace std::string_view_literals;
        // In the binary form, the empty label after the type takes up the slack.
        constexpr std::array<std::pair<std::string_view, std::string_view>, 3> renamings{
            {{"VisibilityS\x0a\0\0\0VisibilityS\0\0\0\0"sv, "VisibilityS\x06\0\0\0NumberS\x04\0\0\0    "sv},
             {R"("Visibility", "Visibility")", R"("Visibility", "Number"    )"},
             {R"("Visibility","Visibility")", R"("Visibility","Number"    )"}}};
        const std::size_t read = m_file->Read(buffer, size, count);
        char* bytes = static_cast<char*>(buffer);
        const std::string_view text(bytes, read * size);
        for (const auto& [from, to] : renamings) {
            for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from, at)) {
                std::ranges::copy(to, bytes + at);
            }
        }
        return read;
    }

    std::size_t Write(const void*, std::size_t, std::size_t) override { return 0; }
    aiReturn Seek(std::size_t offset, aiOrigin origin) override { return m_file->Seek(offset, origin); }
    std::size_t Tell() const override { return m_file->Tell(); }
    std::size_t FileSize() const override { return m_file->FileSize(); }
    void Flush() override {}

private:
    std::unique_ptr<Assimp::IOStream> m_file;
};

} // namespace

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* mode) {
    if (extensionOf(path) == "mtl") {
        // Assimp puts the model's folder before the name.
        const std::string named = path;
        const std::string name = named.starts_with(m_folder + "/") ? named.substr(m_folder.size() + 1) : named;
        return m_system.Open(m_materialFiles.emplace_back(findNamedFile(m_folder, name).path).c_str(), mode);
    }
    Assimp::IOStream* file = m_system.Open(path, mode);
    return file != nullptr && extensionOf(path) == "fbx" ? new FbxWithVisibility(file) : file;
}

Result<> AssimpFiles::checkMaterials(const aiScene& scene) const {
    constexpr std::size_t largestMaterialFile = 256 * mebibyte;
    if (m_materialFiles.empty()) {
        return {};
    }
    std::string defined;
    Result<> unread;
    for (const std::string& file : m_materialFiles) {
        const auto text = Exists(file.c_str()) ? readFile(file, largestMaterialFile) : fail("there is no such file");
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

} // namespace grandstand
