#include "Passes.h"

#include "Checks.h"
#include "Textures.h"

#include <algorithm>
#include <span>

View createView(const gs_player* player) {
    View view(gs_create_view(player), gs_destroy_view);
    requireSuccess(player, view != nullptr);
    return view;
}

Passes::Passes(gs_player* player) : m_player(player), m_contents(*gs_get_contents(player)), m_characters(player) {
    requireSuccess(player, gs_set_character_drawing(player, forward<&Passes::drawCharacters>));
    for (const gs_texture& texture : std::span(m_contents.textures, m_contents.texture_count)) {
        m_textures.push_back(loadTexture(player, texture));
    }
    for (const gs_species& species : std::span(m_contents.species, m_contents.species_count)) {
        m_bark.push_back(loadNodes(player, species.bark_file));
    }
    glGenFramebuffers(1, &m_stateFramebuffer);
    m_states.push_back(m_textures[0]);
    GLuint indices = 0;
    glGenBuffers(1, &indices);
    glGenVertexArrays(1, &m_quadArray);
    glBindVertexArray(m_quadArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
}

void Passes::drawStates(const View& view, std::size_t pane, Programs& programs) {
    if (pane == m_states.size()) {
        glActiveTexture(GL_TEXTURE0);
        m_states.push_back(loadTexture(m_player, m_contents.textures[0]));
    }
    m_textures[0] = m_states[pane];
    glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_textures[0], 0);
    requireCompleteFramebuffer("the spectators' states");
    glViewport(0, 0, m_contents.textures[0].width, m_contents.textures[0].height);
    glDisable(GL_DEPTH_TEST);
    draw(view, GS_PASS_STATES, programs);
    glEnable(GL_DEPTH_TEST);
}

void Passes::draw(const View& view, gs_pass pass, Programs& programs) {
    const gs_renderer callbacks{.user = this,
                                .use_program = forward<&Passes::useProgram>,
                                .set_uniform = forward<&Passes::setUniform>,
                                .set_texture = forward<&Passes::setTexture>,
                                .draw_quads = forward<&Passes::drawQuads>,
                                .draw_bark = nullptr};
    m_programs = &programs;
    requireSuccess(m_player, gs_draw_view(m_player, view.get(), pass, &callbacks, forward<&Passes::drawBark>));
}

void Passes::setModel(const std::array<float, 16>& model) const {
    setUniform("model", GS_MAT4, model.data());
}

void Passes::useProgram(std::uint32_t index) {
    m_inUse = &m_programs->at(index);
    glUseProgram(m_inUse->id);
}

void Passes::setUniform(const char* name, gs_uniform_type type, const void* values) const {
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

void Passes::setTexture(const char* name, std::uint32_t index) {
    const GLint unit = m_inUse->units.try_emplace(name, firstFreeUnit + m_inUse->units.size()).first->second;
    const gs_texture& texture = m_contents.textures[index];
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(targetOf(texture), m_textures[index]);
    if (texture.use == GS_EVERY_FRAME) {
        uploadTable(texture);
    }
    setUniform(name, GS_INT, &unit);
}

void Passes::drawQuads(std::uint32_t count) {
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

void Passes::drawBark(std::uint32_t species, std::uint32_t level, std::uint32_t trees) const {
    const std::vector<Node>& levels = m_bark[species];
    if (!levels.empty()) {
        levels[std::min<std::size_t>(level, levels.size() - 1)].draw({Opacity::Opaque, Opacity::CutOut}, trees);
    }
}

void Passes::drawCharacters(std::uint32_t character, std::uint32_t level, std::uint32_t seats) const {
    m_characters.draw(character, level, seats);
}
