#include "preview/gl/Texture.h"

#include "preview/gl/DriverChecks.h"

namespace grandstand {

Texture::Texture() {
    gl().glGenTextures(1, &m_id);
}

Texture::~Texture() {
    gl().glDeleteTextures(1, &m_id);
}

void Texture::setUnfiltered(const Layout& layout, int width, int height, const void* texels, const std::string& what) {
    requireTextureSize(what, {width, height});
    bind();
    gl().glTexImage2D(m_target, 0, layout.internalFormat, width, height, 0, layout.format, layout.type, texels);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl().glTexParameteri(m_target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    requireNoGlError(what);
}

void Texture::setImage(const Image& image) {
    const std::string what = "a model's texture";
    requireTextureSize(what, {image.width, image.height});
    bind();
    gl().glTexImage2D(m_target, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.texels.data());
    gl().glGenerateMipmap(m_target);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    requireNoGlError(what);
}

void Texture::setDepths(int side) {
    setUnfiltered({GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT}, side, side, nullptr, "the shadow map");
    for (const auto& [name, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                      {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                      {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}}) {
        gl().glTexParameteri(m_target, name, value);
    }
}

void Texture::setSmooth(bool smooth) const {
    bind();
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        gl().glTexParameteri(m_target, name, smooth ? GL_LINEAR : GL_NEAREST);
    }
}

template <class Texel>
void Texture::setLevels(const Atlas& atlas, int first, const std::vector<Raster<Texel>>& levels,
                        Raster<Texel> MaskedImage::* part, const Layout& layout) {
    const std::string what = "a sprite sheet";
    const int count = static_cast<int>(levels.size()) - first;
    requireTextureSize(what, {levels[first].width, levels[first].height / atlas.pages}, atlas.pages);
    m_target = GL_TEXTURE_2D_ARRAY;
    bind();
    // Told of the levels first, a driver makes room for all at once, and need not move the finest.
    gl().glTexParameteri(m_target, GL_TEXTURE_MAX_LEVEL, count - 1);
    gl().glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, count > 1 ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int level = 0; level < count; ++level) {
        const Raster<Texel>& image = levels[first + level];
        const bool isCompressed = image.texels.empty();
        gl().glTexImage3D(m_target, level, layout.internalFormat, image.width, image.height / atlas.pages, atlas.pages,
                          0, layout.format, layout.type, isCompressed ? nullptr : image.texels.data());
        for (int sprite = 0; isCompressed && std::cmp_less(sprite, atlas.sprites.size()); ++sprite) {
            const Raster<Texel> slot = atlas.unpack(sprite, first + level).*part;
            const glm::ivec2 corner = atlas.slotOf(sprite, first + level).corner;
            gl().glTexSubImage3D(m_target, level, corner.x, corner.y, atlas.sprites[sprite].page, slot.width,
                                 slot.height, 1, layout.format, layout.type, slot.texels.data());
        }
    }
    gl().glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl().glTexParameteri(m_target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl().glTexParameteri(m_target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    requireNoGlError(what);
}

void Texture::setColors(const Atlas& atlas, int firstLevel) {
    setLevels(atlas, firstLevel, atlas.color, &MaskedImage::color, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE});
}

void Texture::setMasks(const Atlas& atlas, int firstLevel) {
    setLevels(atlas, firstLevel, atlas.mask, &MaskedImage::mask, {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE});
}

void Texture::setTable(const ShaderTable& table) {
    // In the order of `TexelFormat`.
    constexpr std::array<Layout, 5> layouts{{{GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                             {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
                                             {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT},
                                             {GL_RGB32UI, GL_RGB_INTEGER, GL_UNSIGNED_INT},
                                             {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT}}};
    std::string_view name = table.name;
    name.remove_prefix(name.find('_') + 1);
    setUnfiltered(layouts[static_cast<std::size_t>(table.format)], table.width, table.height,
                  table.texels.empty() ? nullptr : table.texels.data(), "the table of " + std::string(name));
}

} // namespace grandstand
