#include "ShadowMap.h"

#include "Checks.h"

namespace {

/// In texels.
constexpr int side = 4096;
/// In metres. The land round the stadium is wider, and would spread the map thin.
constexpr float widestCaster = 2000;
/// These keep a surface out of its own shadow.
constexpr float slopeBias = 1.5F;
constexpr float constantBias = 2;

} // namespace

ShadowMap::ShadowMap(gs_player* player, const std::vector<Node>& scenery)
    : m_player(player), m_sun(createView(player)) {
    for (const Node& node : scenery) {
        if (!node.parts.empty() && node.bounds.high[0] - node.bounds.low[0] < widestCaster) {
            m_casters.push_back(&node);
            include(m_bounds, node.bounds.low);
            include(m_bounds, node.bounds.high);
        }
    }
    requireTextureSize("the shadow map", side, side);
    GLuint depths = 0;
    glGenTextures(1, &depths);
    glActiveTexture(GL_TEXTURE0 + shadowMapUnit);
    glBindTexture(GL_TEXTURE_2D, depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
    glGenFramebuffers(1, &m_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    requireCompleteFramebuffer("the shadow map");
}

bool ShadowMap::draw(Passes& passes, Programs& plain, const Programs& shadowed) {
    gs_shadow shadow;
    requireSuccess(m_player, gs_cull_shadows(m_sun.get(), m_casters.empty() ? nullptr : &m_bounds, &shadow));
    if (!shadow.is_cast) {
        return false;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glViewport(0, 0, side, side);
    glClear(GL_DEPTH_BUFFER_BIT);
    // The outermost texels stay clear, and light whatever lies beyond them.
    glScissor(1, 1, side - 2, side - 2);
    glPolygonOffset(slopeBias, constantBias);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    passes.draw(m_sun, GS_PASS_SHADOW_CASTERS, plain);
    for (const Node* node : m_casters) {
        passes.setModel(node->model);
        node->draw({Opacity::Opaque});
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);

    for (const Program& program : shadowed) {
        glUseProgram(program.id);
        glUniform1i(glGetUniformLocation(program.id, "shadowMap"), shadowMapUnit);
        glUniformMatrix4fv(glGetUniformLocation(program.id, "toShadowMap"), 1, GL_FALSE, shadow.to_shadow_map);
        glUniform1f(glGetUniformLocation(program.id, "shadowTexel"), shadow.extent / side);
    }
    return true;
}
