#pragma once

#include "core/runtime/Pack.h"

#include <QOpenGLExtraFunctions>

// Everything in this folder needs the same OpenGL context to be current from its making to its end.

namespace grandstand {

QOpenGLExtraFunctions& gl();

class Texture {
public:
    /// How the texels of a data texture lie in memory.
    struct Layout {
        GLint internalFormat;
        GLenum format;
        GLenum type;
        std::size_t bytes;
    };
    static constexpr Layout floats{GL_R32F, GL_RED, GL_FLOAT, 4};
    static constexpr Layout floatQuads{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16};
    static constexpr Layout words{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    static constexpr Layout wordPairs{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8};
    static constexpr Layout wordTriples{GL_RGB32UI, GL_RGB_INTEGER, GL_UNSIGNED_INT, 12};
    static constexpr Layout wordQuads{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
    /// The width that `recordAt` in the shaders expects.
    static constexpr int recordsAcross = 512;

    Texture();
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    GLuint id() const { return m_id; }
    void bind() const { gl().glBindTexture(m_target, m_id); }

    /// Unfiltered data. `texels` may be null.
    void setTable(const Layout& layout, int width, int height, const void* texels);

    template <class Record>
    void setRecords(const Layout& layout, const std::vector<Record>& records) {
        setRecordBytes(layout, std::as_bytes(std::span(records)));
    }

    /// Repeats, with mip levels made by the driver.
    void setImage(const Image& image);
    /// Depths to draw into, which a shadow sampler compares with.
    void setDepths(int side);
    /// A layer a page.
    void setSheetColors(const Sheet& sheet);
    void setSheetMasks(const Sheet& sheet);

private:
    void setRecordBytes(const Layout& layout, std::span<const std::byte> bytes);
    template <class Texel>
    void setLevels(const std::vector<Raster<Texel>>& levels, int pages, GLint internalFormat, GLenum format);

    GLuint m_id = 0;
    GLenum m_target = GL_TEXTURE_2D;
};

} // namespace grandstand
