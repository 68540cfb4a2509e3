#include "Renderer.h"

#include "Checks.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace {

std::vector<Node> loadScenery(gs_player* player) {
    const gs_contents& contents = *gs_get_contents(player);
    std::vector<Node> nodes = loadNodes(player, contents.scenery_file);
    // A game whose camera can leave the hall would skip it from outside.
    std::ranges::move(loadNodes(player, contents.hall_file), std::back_inserter(nodes));
    return nodes;
}

} // namespace

Renderer::Renderer(gs_player* player)
    : m_player(player), m_view(createView(player)), m_passes(player), m_scenery(loadScenery(player)),
      m_plain(compilePrograms(*gs_get_contents(player), "#define MULTISAMPLED\n")),
      m_shadowed(compilePrograms(*gs_get_contents(player), "#define MULTISAMPLED\n#define SHADOWED\n")),
      m_shadowMap(player, m_scenery) {}

void Renderer::drawWorld(Programs& programs) {
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    m_passes.draw(m_view, GS_PASS_SCENERY, programs);
    for (const Node& node : m_scenery) {
        m_passes.setModel(node.model);
        node.draw({Opacity::Opaque, Opacity::CutOut});
    }
    for (const gs_pass pass : {GS_PASS_CROWD, GS_PASS_FOLIAGE, GS_PASS_BARK}) {
        m_passes.draw(m_view, pass, programs);
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    m_passes.draw(m_view, GS_PASS_BLENDED_SCENERY, programs);
    for (const Node& node : m_scenery) {
        m_passes.setModel(node.model);
        node.draw({Opacity::Blended});
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void Renderer::draw(const gs_frame& frame, std::span<const gs_viewpoint> viewpoints, const Target& target) {
    if (m_shadowsAreStale) {
        m_hasShadows = m_shadowMap.draw(m_passes, m_plain, m_shadowed);
        m_shadowsAreStale = false;
    }
    Programs& programs = m_hasShadows ? m_shadowed : m_plain;

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glClearColor(std::sqrt(frame.horizon[0]), std::sqrt(frame.horizon[1]), std::sqrt(frame.horizon[2]), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const int viewWidth = target.width / static_cast<int>(viewpoints.size());
    for (int pane = 0; const gs_viewpoint& viewpoint : viewpoints) {
        const gs_camera camera = gs_look_at(viewpoint.eye, viewpoint.target, viewpoint.fov, viewWidth, target.height);
        requireSuccess(m_player, gs_cull(m_view.get(), &camera) != nullptr);
        m_passes.drawStates(m_view, pane, programs);
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
        glViewport(pane * viewWidth, 0, viewWidth, target.height);
        drawWorld(programs);
        ++pane;
    }
    requireNoError("the frame");
}
