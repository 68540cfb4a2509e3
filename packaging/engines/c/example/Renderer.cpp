#include "Renderer.h"

#include "Checks.h"

#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace {

GLuint compile(const gs_program& source) {
    const GLuint program = glCreateProgram();
    for (const auto& [type, text] :
         {std::pair(GL_VERTEX_SHADER, source.vertex), {GL_FRAGMENT_SHADER, source.fragment}}) {
        const GLuint shader = glCreateShader(type);
        const std::array lines{"#version 330 core\n#define MULTISAMPLED\n", text};
        glShaderSource(shader, lines.size(), lines.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        throw std::runtime_error(std::string("the driver cannot compile the shader ") + source.name);
    }
    return program;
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

void uploadAtlas(const gs_texture& atlas, const std::string& folder) {
    for (std::uint32_t level = 0; level < atlas.file_count; ++level) {
        int width = 0;
        int height = 0;
        stbi_uc* texels = stbi_load((folder + "/" + atlas.files[level]).c_str(), &width, &height, nullptr, 4);
        if (texels == nullptr) {
            throw std::runtime_error(std::string(atlas.files[level]) + ": " + stbi_failure_reason());
        }
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, atlas.format == GS_SHEET_MASKS ? GL_RG8 : GL_RGBA8, width,
                     height / atlas.layers, atlas.layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        stbi_image_free(texels);
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, atlas.file_count - 1);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace

Renderer::Renderer(gs_player* player, const std::string& folder)
    : m_player(player), m_contents(*gs_get_contents(player)), m_textures(m_contents.texture_count),
      m_scenery(loadNodes(folder, m_contents.scenery_file)) {
    // A game whose camera can leave the hall would skip it from outside.
    std::ranges::move(loadNodes(folder, m_contents.hall_file), std::back_inserter(m_scenery));
    for (std::uint32_t index = 0; index < m_contents.program_count; ++index) {
        m_programs.push_back({compile(m_contents.programs[index]), {}});
    }
    glGenTextures(m_contents.texture_count, m_textures.data());
    for (std::uint32_t index = 0; index < m_contents.texture_count; ++index) {
        const gs_texture& texture = m_contents.textures[index];
        const std::string what = texture.file_count > 0 ? texture.files[0] : "table " + std::to_string(index);
        requireTextureSize(what, texture.width, texture.height, texture.layers);
        glBindTexture(targetOf(texture), m_textures[index]);
        texture.file_count > 0 ? uploadAtlas(texture, folder) : uploadTable(texture);
        requireNoError(what);
    }
    for (std::uint32_t index = 0; index < m_contents.species_count; ++index) {
        m_bark.push_back(loadNodes(folder, m_contents.species[index].bark_file));
    }
    glGenFramebuffers(1, &m_stateFramebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_textures[0], 0);
    requireCompleteFramebuffer("the spectators' states");
    GLuint indices = 0;
    glGenBuffers(1, &indices);
    glGenVertexArrays(1, &m_quadArray);
    glBindVertexArray(m_quadArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
}

void Renderer::useProgram(std::uint32_t index) {
    m_inUse = &m_programs[index];
    glUseProgram(m_inUse->id);
}

void Renderer::setUniform(const char* name, gs_uniform_type type, const void* values) const {
    const GLint at = glGetUniformLocation(m_inUse->id, name);
    const auto* ints = static_cast<const GLint*>(values);
    const auto* floats = static_cast<const GLfloat*>(values);
    switch (type) {
    case GS_INT:
        return glUniform1iv(at, 1, ints);
    case GS_IVEC2:
        return glUniform2iv(at, 1, ints);
    case GS_FLOAT:
        return glUniform1fv(at, 1, floats);
    case GS_VEC2:
        return glUniform2fv(at, 1, floats);
    case GS_VEC3:
        return glUniform3fv(at, 1, floats);
    case GS_MAT4:
        return glUniformMatrix4fv(at, 1, GL_FALSE, floats);
    }
}

void Renderer::setTexture(const char* name, std::uint32_t index) {
    const GLint unit = m_inUse->units.try_emplace(name, m_inUse->units.size() + 1).first->second;
    const gs_texture& texture = m_contents.textures[index];
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(targetOf(texture), m_textures[index]);
    if (texture.use == GS_EVERY_FRAME) {
        uploadTable(texture);
    }
    setUniform(name, GS_INT, &unit);
}

void Renderer::drawQuads(std::uint32_t count) {
    glBindVertexArray(m_quadArray);
    if (count > m_quadCapacity) {
        m_quadCapacity = 2 * count;
        std::vector<GLuint> indices;
        for (GLuint first = 0; first < 4 * m_quadCapacity; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(GLuint), indices.data(), GL_STATIC_DRAW);
    }
    glDrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, nullptr);
}

void Renderer::drawBark(std::uint32_t species, std::uint32_t level) const {
    const std::vector<Node>& levels = m_bark[species];
    if (!levels.empty()) {
        levels[std::min<std::size_t>(level, levels.size() - 1)].draw();
    }
}

void Renderer::draw(const gs_frame& frame, int width, int height) {
    const gs_renderer callbacks{.user = this,
                                .use_program = forward<&Renderer::useProgram>,
                                .set_uniform = forward<&Renderer::setUniform>,
                                .set_texture = forward<&Renderer::setTexture>,
                                .draw_quads = forward<&Renderer::drawQuads>,
                                .draw_bark = forward<&Renderer::drawBark>};
    glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    glViewport(0, 0, m_contents.textures[0].width, m_contents.textures[0].height);
    glDisable(GL_DEPTH_TEST);
    gs_draw(m_player, GS_PASS_STATES, &callbacks);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glClearColor(std::sqrt(frame.horizon[0]), std::sqrt(frame.horizon[1]), std::sqrt(frame.horizon[2]), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    const auto drawScenery = [&](bool blended) {
        gs_draw(m_player, blended ? GS_PASS_BLENDED_SCENERY : GS_PASS_SCENERY, &callbacks);
        for (const Node& node : m_scenery) {
            setUniform("model", GS_MAT4, node.model.data());
            node.draw(blended);
        }
    };
    drawScenery(false);
    for (const gs_pass pass : {GS_PASS_CROWD, GS_PASS_FOLIAGE, GS_PASS_BARK}) {
        gs_draw(m_player, pass, &callbacks);
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    drawScenery(true);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    requireNoError("the frame");
}
