#pragma once

#include "core/runtime/drawing/DrawSink.h"
#include "core/runtime/pack/Pack.h"
#include "preview/gl/GlFunctions.h"

namespace grandstand {

class Texture {
public:
    Texture();
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    GLuint id() const { return m_id; }
    void bind() const { gl().glBindTexture(m_target, m_id); }

    /// The copy of `data`, which is uploaded if it is new or changes every frame. `name` is its sampler's.
    static const Texture& of(const TextureData& data, const char* name);

    /// Repeats, with mip levels made by the driver.
    void setImage(const Image& image);
    /// Depths to draw into, which a shadow sampler compares with.
    void setDepths(int side);
    /// Whether those depths are compared at four texels or at one.
    void setSmooth(bool smooth) const;

private:
    /// How the texels of a texture lie in memory.
    struct Layout {
        GLint internalFormat;
        GLenum format;
        GLenum type;
    };

    void setData(const TextureData& data, const std::string& what);
    /// `texels` may be null.
    void setTable(const Layout& layout, int width, int height, const void* texels, const std::string& what);

    template <class Texel>
    void setLevels(const TextureData& data, const std::vector<Raster<Texel>>& levels, Raster<Texel> MaskedImage::* part,
                   const Layout& layout, const std::string& what);

    GLuint m_id = 0;
    GLenum m_target = GL_TEXTURE_2D;
};

} // namespace grandstand
