#include "Textures.h"

#include "Checks.h"
#include "PackFiles.h"

#include <stb_image.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <string>

namespace {

void uploadSheet(gs_player* player, const gs_texture& sheet) {
    const std::uint32_t filesPerLevel = sheet.file_count / sheet.level_count;
    const std::uint32_t layersPerFile = sheet.layers / filesPerLevel;
    for (std::uint32_t file = 0; file < sheet.file_count; ++file) {
        const std::vector<unsigned char> png = readPackFile(player, sheet.files[file]);
        int width = 0;
        int height = 0;
        const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
            stbi_load_from_memory(png.data(), png.size(), &width, &height, nullptr, STBI_rgb_alpha), stbi_image_free);
        if (!texels) {
            throw std::runtime_error(std::string(sheet.files[file]) + ": " + stbi_failure_reason());
        }
        const std::uint32_t level = file / filesPerLevel;
        const std::uint32_t firstLayer = file % filesPerLevel * layersPerFile;
        const std::uint32_t layerHeight = height / layersPerFile;
        if (firstLayer == 0) {
            glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, width, layerHeight, sheet.layers, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
        }
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, firstLayer, width, layerHeight, layersPerFile, GL_RGBA,
                        GL_UNSIGNED_BYTE, texels.get());
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, sheet.level_count - 1);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace

GLuint loadTexture(gs_player* player, const gs_texture& texture) {
    const bool isSheet = texture.file_count > 0;
    const std::string what = isSheet ? texture.files[0] : "a table";
    requireTextureSize(what, texture.width, texture.height, texture.layers);
    GLuint id = 0;
    glGenTextures(1, &id);
    glBindTexture(targetOf(texture), id);
    isSheet ? uploadSheet(player, texture) : uploadTable(texture);
    requireNoError(what);
    return id;
}

GLenum targetOf(const gs_texture& texture) {
    return texture.file_count > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
}

void uploadTable(const gs_texture& table) {
    // In the order of gs_texture_format.
    constexpr std::array<std::array<GLint, 3>, 6> layouts{{{GL_R32F, GL_RED, GL_FLOAT},
                                                           {GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                                           {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
                                                           {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT},
                                                           {GL_RGB32UI, GL_RGB_INTEGER, GL_UNSIGNED_INT},
                                                           {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT}}};
    const auto [internal, format, type] = layouts[table.format];
    glTexImage2D(GL_TEXTURE_2D, 0, internal, table.width, table.height, 0, format, type, table.texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}
