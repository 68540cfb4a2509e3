#pragma once

#include "preview/gl/CharacterUploads.h"
#include "preview/gl/ModelUploads.h"
#include "preview/gl/Program.h"
#include "preview/gl/TextureUploads.h"

#include <functional>

namespace grandstand {

/// By species, then by level of detail.
using UploadedBark = std::vector<std::vector<std::shared_ptr<UploadedModel>>>;

/// What a renderer keeps on the GPU for the runtime's draws.
struct GlResources {
    Programs programs;
    Quads quads;
    TextureUploads textures;
    UploadedBark bark;
    CharacterUploads characters;
};

/// Carries out the runtime's draws with OpenGL.
class GlSink : public DrawSink {
public:
    GlSink(const FrameContext& context, GlResources& resources) : m_context(context), m_resources(resources) {}

    /// A sink that adds `defines` to each program, and has `prepare` set the uniforms that they need.
    GlSink withDefines(const std::string& defines, const std::function<void(Program&)>& prepare = {}) const;

    void use(const Shader& shader) override;
    void set(const char* name, const Uniform& value) override { m_program->set(name, value); }
    void bind(const Shared<ShaderTable>& table) override {
        m_program->set(table->name, m_resources.textures.of(table));
    }
    void bind(const Shared<Atlas>& atlas) override;
    void drawQuads(std::size_t count) override { m_resources.quads.draw(count); }
    void drawBark(std::size_t species, const VisibleBatch& draw) override;
    void drawCharacters(const MeshDraw& draw) override {
        m_resources.characters.draw(draw.character, draw.level, draw.count);
    }

    TextureUploads& textures() const { return m_resources.textures; }

private:
    const FrameContext& m_context;
    GlResources& m_resources;
    std::string m_defines;
    std::function<void(Program&)> m_prepare;
    Program* m_program = nullptr;
};

} // namespace grandstand
