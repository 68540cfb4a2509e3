#include "preview/gl/GlSink.h"

namespace grandstand {

GlSink GlSink::inspecting(const std::string& defines, const std::function<void(Program&)>& prepare) const {
    GlSink sink = *this;
    sink.m_defines = " " + defines;
    sink.m_prepare = prepare;
    return sink;
}

void GlSink::use(const Shader& shader) {
    m_program = &m_programs.use(shader.name, shader.defines + m_defines, m_context);
    if (m_prepare) {
        m_prepare(*m_program);
    }
}

void GlSink::drawBark(std::size_t species, int level) {
    const auto& levels = m_bark[species];
    for (UploadedModel::Part& part : levels[std::min<std::size_t>(level, levels.size() - 1)]->parts) {
        if (part.texture) {
            m_program->set("picture", *part.texture);
        }
        part.mesh.draw();
    }
}

} // namespace grandstand
