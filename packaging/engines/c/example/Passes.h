#pragma once

#include "Characters.h"
#include "Meshes.h"
#include "Programs.h"

#include <grandstand.h>

#include <array>
#include <memory>
#include <vector>

using View = std::unique_ptr<gs_view, void (*)(gs_view*)>;

View createView(const gs_player* player);

/// Runs the library's passes: the callbacks of a `gs_renderer`, with the textures and the meshes that they draw.
class Passes {
public:
    /// Make it before compiling the contents' programs.
    explicit Passes(gs_player* player);

    /// Comes before a view's crowd. Bind the target and set the viewport again afterwards.
    /// `pane` counts the views of one frame, from 0.
    void drawStates(const View& view, std::size_t pane, Programs& programs);
    void draw(const View& view, gs_pass pass, Programs& programs);
    /// For the game's own meshes, after a pass that readies a program for them.
    void setModel(const std::array<float, 16>& model) const;

private:
    void useProgram(std::uint32_t index);
    void setUniform(const char* name, gs_uniform_type type, const void* values) const;
    void setTexture(const char* name, std::uint32_t index);
    void drawQuads(std::uint32_t count);
    void drawBark(std::uint32_t species, std::uint32_t level, std::uint32_t trees) const;
    void drawCharacters(std::uint32_t character, std::uint32_t level, std::uint32_t seats) const;

    /// Makes a member function into one of the callbacks.
    template <auto Member, class... Arguments>
    static void forward(void* user, Arguments... arguments) {
        (static_cast<Passes*>(user)->*Member)(arguments...);
    }

    gs_player* m_player;
    const gs_contents& m_contents;
    CharacterMeshes m_characters;
    Programs* m_programs = nullptr;
    Program* m_inUse = nullptr;
    std::vector<GLuint> m_textures;
    std::vector<std::vector<Node>> m_bark;
    /// A texture 0 for each pane, so that none is overwritten while the pane before is still being drawn from it.
    std::vector<GLuint> m_states;
    GLuint m_stateFramebuffer = 0;
    GLuint m_quadArray = 0;
    std::uint32_t m_quadCapacity = 0;
};
