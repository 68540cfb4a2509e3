#include "preview/gl/Texture.h"

#include <QOpenGLContext>

namespace grandstand {

QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

Texture::Texture() {
    gl().glGenTextures(1, &m_id);
}

Texture::~Texture() {
    gl().glDeleteTextures(1, &m_id);
}

void Texture::setTable(const Layout& layout, int width, int height, const void* texels) {
    bind();
    gl().glTexImage2D(m_target, 0, layout.internalFormat, width, height, 0, layout.format, layout.type, texels);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl().glTexParameteri(m_target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Texture::setRecordBytes(const Layout& layout, std::span<const std::byte> bytes) {
    const std::size_t rowBytes = layout.bytes * recordsAcross;
    std::vector<std::byte> padded((bytes.size() / rowBytes + 1) * rowBytes);
    std::copy(bytes.begin(), bytes.end(), padded.begin());
    setTable(layout, recordsAcross, static_cast<int>(padded.size() / rowBytes), padded.data());
}

void Texture::setImage(const Image& image) {
    bind();
    gl().glTexImage2D(m_target, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.texels.data());
    gl().glGenerateMipmap(m_target);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::setDepths(int side) {
    setTable({GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4}, side, side, nullptr);
    for (const auto& [name, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                      {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                      {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}}) {
        gl().glTexParameteri(m_target, name, value);
    }
}

template <class Texel>
void Texture::setLevels(const std::vector<Raster<Texel>>& levels, int pages, GLint internalFormat, GLenum format) {
    m_target = GL_TEXTURE_2D_ARRAY;
    bind();
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int level = 0; level < std::ssize(levels); ++level) {
        const Raster<Texel>& image = levels[level];
        gl().glTexImage3D(m_target, level, internalFormat, image.width, image.height / pages, pages, 0, format,
                          GL_UNSIGNED_BYTE, image.texels.data());
    }
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl().glTexParameteri(m_target, GL_TEXTURE_MAX_LEVEL, static_cast<int>(levels.size()) - 1);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    gl().glTexParameteri(m_target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl().glTexParameteri(m_target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::setSheetColors(const Sheet& sheet) {
    setLevels(sheet.color, sheet.pages, GL_RGBA8, GL_RGBA);
}

void Texture::setSheetMasks(const Sheet& sheet) {
    setLevels(sheet.mask, sheet.pages, GL_RG8, GL_RG);
}

} // namespace grandstand
