#pragma once

#include "core/runtime/batches/Culling.h"
#include "core/runtime/batches/FrameTables.h"
#include "core/runtime/match/Lighting.h"

#include <variant>

// Draws the batches with the programs of shaders/opengl, which light the shader library's surfaces. The preview and the
// C library's `gs_draw` are each a sink for these draws.

namespace grandstand {

/// `name`.vert and `name`.frag, with each of `defines`, which spaces separate.
struct Shader {
    std::string name;
    std::string defines;
};

using Uniform = std::variant<int, float, glm::ivec2, glm::vec2, glm::vec3, glm::mat4>;

/// The field, from which the floodlights' light falls away.
struct LitField {
    /// Half its length, its level, and half its width.
    glm::vec3 extent{0};
    glm::vec2 center{0};
    /// The direction of its length.
    glm::vec2 axis{1, 0};
};

inline LitField litFieldOf(const Pack& pack) {
    return {.extent = glm::vec3(pack.fieldSize.x / 2, pack.fieldLevel, pack.fieldSize.y / 2),
            .center = pack.field().center,
            .axis = inPlan(across(pack.field().radians()))};
}

/// The camera and the light of one view.
struct RenderContext : CullingView {
    Lighting light;
    LitField litField;
};

/// Takes uniforms by string literals, and ignores those that its program lacks.
class UniformSink {
public:
    virtual ~UniformSink() = default;

    virtual void set(const char* name, const Uniform& value) = 0;

    /// What every program takes.
    void setRenderContext(const RenderContext& renderContext);
};

class DrawSink : public UniformSink {
public:
    /// Binds a program, and sets the camera and the light.
    virtual void use(const Shader& shader) = 0;
    /// To the sampler that has its name.
    virtual void bind(const Shared<ShaderTable>& table) = 0;
    /// To `gs_colors` and, if it has a mask, `gs_masks`.
    virtual void bind(const Shared<Atlas>& atlas) = 0;
    /// Quads that have no attributes, since their shader places them by `gl_VertexID`.
    virtual void drawQuads(std::size_t count) = 0;
    /// Instances of a species's bark, with its texture as `picture`. It sets the uniform `firstTree`.
    virtual void drawBark(std::size_t species, const VisibleBatch& draw) = 0;
    /// Instances of one level of a character's mesh, with its attributes where `character.vert` takes them.
    virtual void drawCharacters(const MeshDraw& draw) = 0;
};

/// What a drawing may hand to a sink beside the batches' own tables, for a sink that prepares ahead.
struct DrawingNeeds {
    std::vector<const Shader*> shaders;
    std::vector<Shared<ShaderTable>> tables;
};

} // namespace grandstand
