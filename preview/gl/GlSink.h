#pragma once

#include "preview/gl/ModelUploads.h"
#include "preview/gl/Program.h"

#include <functional>

namespace grandstand {

/// By species, then by level of detail.
using UploadedBark = std::vector<std::vector<std::shared_ptr<UploadedModel>>>;

/// Carries out the runtime's draws with OpenGL.
class GlSink : public DrawSink {
public:
    GlSink(const FrameContext& context, Programs& programs, Quads& quads, const UploadedBark& bark)
        : m_context(context), m_programs(programs), m_quads(quads), m_bark(bark) {}

    /// A sink that adds `defines` to each program, and has `prepare` set the uniforms that they need.
    GlSink inspecting(const std::string& defines, const std::function<void(Program&)>& prepare = {}) const;

    void use(const Shader& shader) override;
    void set(const char* name, const Uniform& value) override { m_program->set(name, value); }
    void bind(const char* name, const TextureData& texture) override {
        m_program->set(name, Texture::of(texture, name));
    }
    void drawQuads(std::size_t count) override { m_quads.draw(count); }
    void drawBark(std::size_t species, int level) override;

private:
    const FrameContext& m_context;
    Programs& m_programs;
    Quads& m_quads;
    const UploadedBark& m_bark;
    std::string m_defines;
    std::function<void(Program&)> m_prepare;
    Program* m_program = nullptr;
};

} // namespace grandstand
