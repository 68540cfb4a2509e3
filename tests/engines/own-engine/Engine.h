#pragma once

#include "Characters.h"
#include "Meshes.h"

#include <grandstand.h>

#include <array>
#include <map>
#include <string>
#include <vector>

/// A tiny engine with its own shaders and light. It takes only data from the runtime, and never calls `gs_draw`. The
/// example game's loaders of pictures and models stand in for its importers.
class Engine {
public:
    /// `library` is the folder of the shader library, and `shaders` that of the engine's own.
    Engine(gs_player* player, const std::string& library, const std::string& shaders);

    /// After each update.
    void uploadFrameTables() const;
    void draw(const gs_visible& visible, const gs_camera& camera, gs_batch_kind kind) const;

private:
    struct Mesh {
        GLuint array = 0;
        GLsizei indexCount = 0;
    };

    void uploadTable(std::uint32_t index) const;
    Mesh makeMesh(std::uint32_t batch, std::uint32_t level) const;
    void bindTextures(GLuint program, const gs_batch& batch) const;
    void drawBatch(GLuint program, const gs_visible& visible, const gs_visible_batch& seen) const;
    void drawCharacters(GLuint program, const gs_visible& visible) const;
    void loadSheets(const gs_batch& batch);

    gs_player* m_player;
    const gs_contents& m_contents;
    CharacterMeshes m_characters;
    /// By the kind of batch.
    std::array<GLuint, GS_CHARACTERS + 1> m_programs{};
    std::vector<GLuint> m_tables;
    /// By index among the contents' textures.
    std::map<std::int32_t, GLuint> m_sheets;
    /// By batch, and then by level from its first. Bark has one for each part of a level.
    std::vector<std::vector<std::vector<Mesh>>> m_meshes;
    /// By tree.
    std::vector<gs_instance> m_instances;
    GLuint m_instanceBuffer = 0;
};
