#include "Characters.h"

#include "Checks.h"

#include <cstddef>
#include <span>

namespace {

constexpr std::size_t bytesPerTriangle = 3 * sizeof(std::uint16_t);

void describeVertices(std::size_t firstVertex) {
    using Vertex = gs_character_vertex;
    GLuint location = 0;
    const auto describe = [&](GLint size, GLenum type, GLboolean isNormalized, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, size, type, isNormalized, sizeof(Vertex),
                              reinterpret_cast<const void*>(firstVertex * sizeof(Vertex) + offset));
    };
    describe(3, GL_FLOAT, GL_FALSE, offsetof(Vertex, position));
    describe(3, GL_BYTE, GL_TRUE, offsetof(Vertex, normal));
    describe(2, GL_UNSIGNED_SHORT, GL_TRUE, offsetof(Vertex, uv));
    describe(4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Vertex, color));
    describe(4, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Vertex, bones));
    describe(4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Vertex, weights));
    describe(1, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Vertex, is_face));
}

GLuint makeBuffer(std::size_t bytes, const void* data) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STATIC_DRAW);
    return buffer;
}

} // namespace

CharacterMeshes::CharacterMeshes(gs_player* player) : m_listing(gs_load_characters(player)) {
    requireSuccess(player, m_listing != nullptr);
    const GLuint indices = makeBuffer(m_listing->triangle_count * bytesPerTriangle, m_listing->indices);
    makeBuffer(m_listing->vertex_count * sizeof(gs_character_vertex), m_listing->vertices);
    for (const gs_character& character : std::span(m_listing->characters, m_listing->character_count)) {
        glGenVertexArrays(1, &m_arrays.emplace_back());
        glBindVertexArray(m_arrays.back());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        describeVertices(character.first_vertex);
    }
    requireNoError("the characters' meshes");
}

void CharacterMeshes::draw(std::uint32_t character, std::uint32_t level, std::uint32_t instances) const {
    const gs_character& own = m_listing->characters[character];
    bind(character);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * own.triangle_counts[level]), GL_UNSIGNED_SHORT,
                            reinterpret_cast<const void*>(own.first_triangles[level] * bytesPerTriangle),
                            static_cast<GLsizei>(instances));
}
