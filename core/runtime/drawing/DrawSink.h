#pragma once

#include "core/runtime/drawing/View.h"
#include "core/runtime/match/Lighting.h"
#include "core/runtime/pack/Pack.h"

#include <any>
#include <variant>

// The runtime says what to draw, and a sink draws it. The preview and the C library are each such a sink.

namespace grandstand {

/// The last two are array textures, with a layer for each page of an atlas.
enum class TexelFormat { Float, FloatQuad, Word, WordPair, WordTriple, WordQuad, AtlasColors, AtlasMasks };

/// The width that `recordAt` in the shaders expects.
inline constexpr int recordsAcross = 512;

/// What one texture holds.
struct TextureData {
    enum class Use { Constant, EveryFrame, Target };

    TexelFormat format = TexelFormat::Float;
    int width = 0;
    int height = 0;
    /// Empty for an atlas and for a target.
    std::vector<std::byte> texels;
    Shared<Atlas> atlas;
    Use use = Use::Constant;
    /// Whatever the sink has made of it.
    mutable std::any copy;
    /// The level of `atlas` that is its finest, and whether it has no other. Software filters such a one faster.
    int firstLevel = 0;
    bool isLoneLevel = false;
};

using TextureRef = std::shared_ptr<TextureData>;

/// Rows of `width` texels, the last filled up with zeros.
TextureData tableOf(TexelFormat format, std::span<const std::byte> bytes, int width = recordsAcross);

template <class Record>
TextureData tableOf(TexelFormat format, const std::vector<Record>& records, int width = recordsAcross) {
    return tableOf(format, std::as_bytes(std::span(records)), width);
}

TextureData layersOf(TexelFormat format, const Shared<Atlas>& atlas);

/// The runtime's `name`.vert and `name`.frag, with each of `defines`, which spaces separate.
struct Shader {
    std::string name;
    std::string defines;
};

using Uniform = std::variant<int, float, glm::ivec2, glm::vec2, glm::vec3, glm::mat4>;

class Occlusion;

/// The field, from which the floodlights' light falls away.
struct LitField {
    /// Half its length, its level, and half its width.
    glm::vec3 extent{0};
    glm::vec2 center{0};
    /// The direction of its length.
    glm::vec2 axis{1, 0};
};

/// The camera and the light of one frame.
struct RenderContext {
    View view;
    glm::mat4 viewProjection{1};
    /// Of the whole picture.
    int pixelsHigh = 720;
    double time = 0;
    const Conditions* conditions = nullptr;
    Lighting light;
    LitField litField;
    /// Allows slabs and the far scenery, which suit a picture that is not multisampled.
    bool simplifies = false;
    /// Null where nothing is known to be hidden.
    const Occlusion* occlusion = nullptr;

    /// The size on the screen of a metre at `distance`.
    float pixelsPerMetre(float distance) const;
    /// Whether any of `bounds` may show.
    bool sees(const Bounds& bounds) const;
};

inline LitField litFieldOf(const Pack& pack) {
    return {.extent = glm::vec3(pack.fieldSize.x / 2, pack.fieldLevel, pack.fieldSize.y / 2),
            .center = pack.field().center,
            .axis = inPlan(across(pack.field().radians()))};
}

/// Takes uniforms by string literals, and ignores those that its program lacks.
class UniformSink {
public:
    virtual ~UniformSink() = default;

    virtual void set(const char* name, const Uniform& value) = 0;

    /// What every program takes.
    void setRenderContext(const RenderContext& renderContext);
    /// The uniforms of `atlasCells.glsl`.
    void setCellsOf(const Atlas& atlas);
};

class DrawSink : public UniformSink {
public:
    /// Binds a program, and sets the camera and the light.
    virtual void use(const Shader& shader) = 0;
    virtual void bind(const char* name, const TextureData& texture) = 0;
    /// Quads that have no attributes, since their shader places them by `gl_VertexID`.
    virtual void drawQuads(std::size_t count) = 0;
    /// A piece of a species's bark, with its texture as `picture`.
    virtual void drawBark(std::size_t species, int level) = 0;
};

/// All that a drawing may hand to a sink, for one that prepares ahead. Either list may repeat itself.
struct DrawingNeeds {
    std::vector<const Shader*> shaders;
    std::vector<const TextureData*> textures;
};

} // namespace grandstand
