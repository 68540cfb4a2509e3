#include "Engine.h"

#include "Checks.h"
#include "Programs.h"
#include "Textures.h"

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <iterator>
#include <span>

namespace {

/// As in engine.vert. The example's models use the locations below these.
enum Location : GLuint { Corner = 4, QuadAndSource, TreePosition, TreeYawAndScale, SeatAndChunk = 7 };

std::string textOf(const std::string& path) {
    std::ifstream file(path);
    file.exceptions(std::ios::failbit);
    return {std::istreambuf_iterator<char>(file), {}};
}

template <class Item>
void fillNewBuffer(GLenum target, const std::vector<Item>& items) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, items.size() * sizeof(Item), items.data(), GL_STATIC_DRAW);
}

void pointAt(Location location, int floats, std::size_t stride, std::size_t offset, GLuint divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(location, divisor);
}

} // namespace

Engine::Engine(gs_player* player, const std::string& library, const std::string& shaders)
    : m_player(player), m_contents(*gs_get_contents(player)), m_characters(player), m_tables(m_contents.table_count),
      m_instances(m_contents.tree_count) {
    const std::string vertex = textOf(shaders + "/engine.vert");
    const std::string fragment = textOf(shaders + "/engine.frag");
    for (int kind = 0; const std::string name : {"SPECTATORS", "REEDS", "LEAVES", "IMPOSTORS", "BARK", "CHARACTERS"}) {
        const char* file =
            kind == GS_SPECTATORS || kind == GS_CHARACTERS ? "/grandstand-spectators.glsl" : "/grandstand-plants.glsl";
        m_programs[kind++] = compileProgram(
            {.name = name.c_str(), .defines = "", .vertex = vertex.c_str(), .fragment = fragment.c_str()},
            "#define " + name + "\n" + textOf(library + file));
    }
    glGenTextures(m_tables.size(), m_tables.data());
    for (std::uint32_t index = 0; index < m_contents.table_count; ++index) {
        uploadTable(index);
    }
    for (std::uint32_t index = 0; index < m_contents.batch_count; ++index) {
        const gs_batch& batch = m_contents.batches[index];
        loadSheets(batch);
        for (const gs_instance& instance : std::span(batch.instances, batch.instance_count)) {
            m_instances[instance.tree] = instance;
        }
        auto& levels = m_meshes.emplace_back();
        if (batch.kind == GS_BARK) {
            for (const Node& node : loadNodes(player, m_contents.species[batch.source].bark_file)) {
                std::ranges::transform(node.parts, std::back_inserter(levels.emplace_back()),
                                       [](const Node::Part& part) { return Mesh{part.array, part.indexCount}; });
            }
        } else {
            for (std::uint32_t level = 0; level < batch.level_count; ++level) {
                levels.push_back({makeMesh(index, batch.first_level + level)});
            }
        }
    }
    if (m_characters.listing().most_meshes > 0) {
        loadSheets(m_characters.listing().batch);
    }
    glGenBuffers(1, &m_instanceBuffer);
}

void Engine::loadSheets(const gs_batch& batch) {
    for (const std::int32_t sheet : {batch.colors, batch.masks}) {
        if (sheet >= 0 && !m_sheets.contains(sheet)) {
            m_sheets[sheet] = loadTexture(m_player, m_contents.textures[sheet]);
        }
    }
}

void Engine::uploadTable(std::uint32_t index) const {
    const gs_table& table = m_contents.tables[index];
    const bool isFloats = table.format == GS_TABLE_RGBA32F;
    glBindTexture(GL_TEXTURE_2D, m_tables[index]);
    glTexImage2D(GL_TEXTURE_2D, 0, isFloats ? GL_RGBA32F : GL_RGBA8, table.width, table.height, 0, GL_RGBA,
                 isFloats ? GL_FLOAT : GL_UNSIGNED_BYTE, table.texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void Engine::uploadFrameTables() const {
    for (std::uint32_t index = 0; index < GS_FRAME_TABLE_COUNT; ++index) {
        uploadTable(index);
    }
}

Engine::Mesh Engine::makeMesh(std::uint32_t batch, std::uint32_t level) const {
    const gs_batch& own = m_contents.batches[batch];
    std::vector<gs_mesh_vertex> vertices(std::size_t{4} * own.quad_counts[level - own.first_level]);
    requireSuccess(m_player, gs_write_mesh(m_player, batch, level, vertices.data(), vertices.size()));
    std::vector<GLuint> indices;
    for (GLuint first = 0; first < vertices.size(); first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    Mesh mesh{.indexCount = static_cast<GLsizei>(indices.size())};
    glGenVertexArrays(1, &mesh.array);
    glBindVertexArray(mesh.array);
    fillNewBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    fillNewBuffer(GL_ARRAY_BUFFER, vertices);
    pointAt(Corner, 2, sizeof(gs_mesh_vertex), offsetof(gs_mesh_vertex, corner), 0);
    pointAt(QuadAndSource, 2, sizeof(gs_mesh_vertex), offsetof(gs_mesh_vertex, quad), 0);
    return mesh;
}

void Engine::bindTextures(GLuint program, const gs_batch& batch) const {
    GLint unit = 0;
    const auto bind = [&](const char* name, GLenum target, GLuint texture) {
        glActiveTexture(GL_TEXTURE0 + ++unit);
        glBindTexture(target, texture);
        glUniform1i(glGetUniformLocation(program, name), unit);
    };
    for (const auto& [name, sheet] : {std::pair("gs_colors", batch.colors), {"gs_masks", batch.masks}}) {
        bind(name, GL_TEXTURE_2D_ARRAY, sheet >= 0 ? m_sheets.at(sheet) : 0);
    }
    for (std::uint32_t index = 0; index < GS_FRAME_TABLE_COUNT; ++index) {
        bind(m_contents.tables[index].name, GL_TEXTURE_2D, m_tables[index]);
    }
    for (const std::uint32_t index : std::span(batch.tables, batch.table_count)) {
        bind(m_contents.tables[index].name, GL_TEXTURE_2D, m_tables[index]);
    }
}

void Engine::drawBatch(GLuint program, const gs_visible& visible, const gs_visible_batch& seen) const {
    const gs_batch& batch = m_contents.batches[seen.batch];
    bindTextures(program, batch);
    glUniform1i(glGetUniformLocation(program, "level"), seen.level);
    std::vector<gs_instance> instances;
    for (const std::uint32_t tree : std::span(visible.trees + seen.first_tree, seen.tree_count)) {
        instances.push_back(m_instances[tree]);
    }
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, instances.size() * sizeof(gs_instance), instances.data(), GL_STREAM_DRAW);
    const auto& levels = m_meshes[seen.batch];
    for (const Mesh& mesh : levels.at(std::min<std::size_t>(seen.level - batch.first_level, levels.size() - 1))) {
        glBindVertexArray(mesh.array);
        if (!instances.empty()) {
            pointAt(TreePosition, 3, sizeof(gs_instance), offsetof(gs_instance, position), 1);
            pointAt(TreeYawAndScale, 2, sizeof(gs_instance), offsetof(gs_instance, yaw), 1);
        }
        glDrawElementsInstanced(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_INT, nullptr, std::max(seen.tree_count, 1U));
    }
}

void Engine::drawCharacters(GLuint program, const gs_visible& visible) const {
    bindTextures(program, m_characters.listing().batch);
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, visible.mesh_seat_count * sizeof(gs_mesh_seat), visible.mesh_seats, GL_STREAM_DRAW);
    for (const gs_mesh_draw& draw : std::span(visible.mesh_draws, visible.mesh_draw_count)) {
        m_characters.bind(draw.character);
        glEnableVertexAttribArray(SeatAndChunk);
        glVertexAttribPointer(SeatAndChunk, 2, GL_UNSIGNED_INT, GL_FALSE, sizeof(gs_mesh_seat),
                              reinterpret_cast<const void*>(draw.first * sizeof(gs_mesh_seat)));
        glVertexAttribDivisor(SeatAndChunk, 1);
        m_characters.draw(draw.character, draw.level, draw.count);
    }
}

void Engine::draw(const gs_visible& visible, const gs_camera& camera, gs_batch_kind kind) const {
    const GLuint program = m_programs[kind];
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "viewProjection"), 1, GL_FALSE, camera.view_projection);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, camera.eye);
    glUniform3fv(glGetUniformLocation(program, "target"), 1, camera.target);
    glUniform2fv(glGetUniformLocation(program, "meshRange"), 1, visible.mesh_range);
    if (kind == GS_CHARACTERS) {
        drawCharacters(program, visible);
    }
    for (const gs_visible_batch& seen : std::span(visible.batches, visible.batch_count)) {
        if (m_contents.batches[seen.batch].kind == kind) {
            drawBatch(program, visible, seen);
        }
    }
}
