#include "core/formats/models/import/ModelTextures.h"

#include "core/art/SurfaceTextures.h"
#include "core/base/Text.h"
#include "core/formats/images/SharedImages.h"
#include "core/formats/models/import/TextureSearch.h"

#include <QFileInfo>

namespace grandstand {

MaterialImages ModelTextures::imagesOf(const SourceMaterial& material) {
    MaterialImages images{imageOf(material.texture), imageOf(material.opacityMap), imageOf(material.transmissionMap)};
    if (!images.color && !material.texture.name.empty()) {
        images.color = sharedImage(drawPlaceholder());
    }
    return images;
}

ModelFiles ModelTextures::filesOf(const SourceScene& scene, std::vector<std::string> notes) const {
    ModelFiles files = m_files;
    files.notes = std::move(notes);
    files.sideFiles.insert(files.sideFiles.end(), scene.sideFiles.begin(), scene.sideFiles.end());
    if (!scene.materialFiles) {
        files.textureErrors.push_back(scene.materialFiles.error());
    }
    std::string ignored;
    for (const std::string& name : scene.ignoredExtensions) {
        ignored += (ignored.empty() ? "" : ", ") + name;
    }
    if (!ignored.empty()) {
        files.notes.push_back("Ignored the glTF " + nounFor(scene.ignoredExtensions.size(), "extension") + " " +
                              ignored + ".");
    }
    return files;
}

Shared<Image> ModelTextures::imageOf(const SourceTexture& texture) {
    if (!texture.name.empty() && !m_images.contains(texture.name)) {
        const auto image = load(texture);
        if (!image) {
            m_files.textureErrors.push_back(image.error());
            m_files.unreadTextures.push_back(fileNameIn(texture.name));
        }
        m_images[texture.name] = image.value_or(nullptr);
    }
    return m_images[texture.name];
}

Result<Shared<Image>> ModelTextures::load(const SourceTexture& texture) {
    for (const LocatedTexture& located : m_located) {
        if (located.name == fileNameIn(texture.name) && !located.file.empty()) {
            return loadSharedImage(m_files.sideFiles.emplace_back(located.file));
        }
    }
    if (texture.bytes) {
        return decodeSharedImage(*texture.bytes).map_error(errorIn(texture.name));
    }
    const std::string collected = m_folder + "/" + collectedPathOf(texture.name);
    const NamedFile file = QFileInfo::exists(QString::fromStdString(collected)) ? NamedFile{collected}
                                                                                : findNamedFile(m_folder, texture.name);
    m_files.textureFiles.push_back({texture.name, file.path, file.isAbsolute});
    return loadSharedImage(m_files.sideFiles.emplace_back(file.path));
}

} // namespace grandstand
