#include "preview/gl/GlSink.h"

namespace grandstand {

GlSink GlSink::withDefines(const std::string& defines, const std::function<void(Program&)>& prepare) const {
    GlSink sink = *this;
    sink.m_defines += " " + defines;
    sink.m_prepare = prepare;
    return sink;
}

void GlSink::use(const Shader& shader) {
    m_program = &m_resources.programs.use(shader.name, "RELAYED " + shader.defines + m_defines, m_context);
    if (m_prepare) {
        m_prepare(*m_program);
    }
}

void GlSink::bind(const Shared<Atlas>& atlas) {
    const TextureUploads::AtlasTextures& uploaded = m_resources.textures.of(atlas);
    m_program->set("gs_colors", uploaded.colors);
    if (!atlas->mask.empty()) {
        m_program->set("gs_masks", uploaded.masks);
    }
    m_program->set("firstLevel", static_cast<double>(uploaded.firstLevel));
}

void GlSink::drawBark(std::size_t species, const VisibleBatch& draw) {
    const auto& levels = m_resources.bark[species];
    m_program->set("firstTree", static_cast<int>(draw.firstTree));
    for (UploadedModel::Part& part : levels[std::min<std::size_t>(draw.level, levels.size() - 1)]->parts) {
        if (part.texture) {
            m_program->set("picture", *part.texture);
        }
        part.mesh.draw(draw.treeCount);
    }
}

} // namespace grandstand
