#pragma once

#include "core/runtime/pack/Pack.h"
#include "core/runtime/tables/ShaderTable.h"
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

    void setTable(const ShaderTable& table);
    /// These two make an array texture, with a layer for each page, from `firstLevel` on.
    void setColors(const Atlas& atlas, int firstLevel);
    void setMasks(const Atlas& atlas, int firstLevel);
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

    /// `texels` may be null.
    void setUnfiltered(const Layout& layout, int width, int height, const void* texels, const std::string& what);

    template <class Texel>
    void setLevels(const Atlas& atlas, int first, const std::vector<Raster<Texel>>& levels,
                   Raster<Texel> MaskedImage::* part, const Layout& layout);

    GLuint m_id = 0;
    GLenum m_target = GL_TEXTURE_2D;
};

} // namespace grandstand
