#include "packaging/engines/c/Player.h"

using namespace grandstand;

namespace {

static_assert(GS_MAT4 + 1 == std::variant_size_v<Uniform>);

class CallbackSink : public DrawSink {
public:
    CallbackSink(const gs_player& player, const gs_renderer& renderer) : m_player(player), m_renderer(renderer) {}

    void use(const Shader& shader) override {
        m_renderer.use_program(m_renderer.user, m_player.catalog.indexOf(shader));
        setRenderContext(m_player.renderContext);
    }

    void set(const char* name, const Uniform& value) override {
        m_renderer.set_uniform(m_renderer.user, name, static_cast<gs_uniform_type>(value.index()),
                               std::visit([](const auto& each) -> const void* { return &each; }, value));
    }

    void bind(const char* name, const TextureData& texture) override {
        m_renderer.set_texture(m_renderer.user, name, PackContents::indexOf(texture));
    }

    void drawQuads(std::size_t count) override {
        m_renderer.draw_quads(m_renderer.user, static_cast<std::uint32_t>(count));
    }

    void drawBark(std::size_t species, int level) override {
        m_renderer.draw_bark(m_renderer.user, static_cast<std::uint32_t>(species), level);
    }

private:
    const gs_player& m_player;
    const gs_renderer& m_renderer;
};

bool drawPass(gs_player& player, gs_pass pass, DrawSink& sink) {
    const RenderContext& renderContext = player.renderContext;
    switch (pass) {
    case GS_PASS_STATES:
        player.crowd.drawStates(sink, *player.crowdFrame);
        return true;
    case GS_PASS_CROWD:
        player.crowd.drawBillboards(sink, renderContext);
        return true;
    case GS_PASS_FOLIAGE:
        player.plants.drawReeds(sink, renderContext);
        player.plants.drawLeaves(sink, renderContext);
        player.plants.drawImpostors(sink, renderContext);
        return true;
    case GS_PASS_BARK:
        player.plants.drawBark(sink, renderContext);
        return true;
    case GS_PASS_SCENERY:
        sink.use(player.scenery);
        return true;
    case GS_PASS_BLENDED_SCENERY:
        sink.use(player.blendedScenery);
        return true;
    }
    return player.require(false, "there is no such pass");
}

} // namespace

bool gs_draw(gs_player* player, gs_pass pass, const gs_renderer* renderer) {
    if (!player->requireFrame() ||
        !player->require(renderer != nullptr && renderer->use_program != nullptr && renderer->set_uniform != nullptr &&
                             renderer->set_texture != nullptr && renderer->draw_quads != nullptr &&
                             (renderer->draw_bark != nullptr || pass != GS_PASS_BARK),
                         "the renderer lacks a callback")) {
        return false;
    }
    if (!std::exchange(player->hasCulled, true)) {
        player->crowd.cull(player->renderContext);
        player->plants.cull(player->renderContext);
    }
    try {
        CallbackSink sink(*player, *renderer);
        return drawPass(*player, pass, sink);
    } catch (...) {
        return player->require(false, "one of the renderer's callbacks threw an exception");
    }
}

bool gs_hide_chunk(gs_player* player, uint32_t chunk, bool hidden) {
    if (!player->require(chunk < player->crowd.chunks().size(), "there is no such chunk")) {
        return false;
    }
    player->crowd.setHidden(chunk, hidden);
    return true;
}
