#pragma once

#include "Meshes.h"

#include <grandstand.h>

#include <map>

/// All that a game with OpenGL 3.3 needs to draw a pack with the runtime's shaders. Throws where it cannot be made.
class Renderer {
public:
    Renderer(gs_player* player, const std::string& folder);

    /// Draws the frame of the last `gs_update` into the window. Throws where the driver could not.
    void draw(const gs_frame& frame, int width, int height);

private:
    struct Program {
        GLuint id = 0;
        /// A texture unit for each sampler. Unit 0 is the meshes' "picture".
        std::map<std::string, GLint, std::less<>> units;
    };

    void useProgram(std::uint32_t index);
    void setUniform(const char* name, gs_uniform_type type, const void* values) const;
    void setTexture(const char* name, std::uint32_t index);
    void drawQuads(std::uint32_t count);
    void drawBark(std::uint32_t species, std::uint32_t level) const;

    /// Makes a member function into one of `gs_renderer`'s callbacks.
    template <auto Member, class... Arguments>
    static void forward(void* user, Arguments... arguments) {
        (static_cast<Renderer*>(user)->*Member)(arguments...);
    }

    gs_player* m_player;
    const gs_contents& m_contents;
    std::vector<Program> m_programs;
    Program* m_inUse = nullptr;
    std::vector<GLuint> m_textures;
    std::vector<Node> m_scenery;
    std::vector<std::vector<Node>> m_bark;
    GLuint m_stateFramebuffer = 0;
    GLuint m_quadArray = 0;
    std::uint32_t m_quadCapacity = 0;
};
