#include "packaging/engines/c/Player.h"

using namespace grandstand;

namespace {

static_assert(GS_MAT4 + 1 == std::variant_size_v<Uniform>);

class CallbackSink : public DrawSink {
public:
    CallbackSink(gs_player& player, const gs_view& view, const gs_renderer& renderer,
                 gs_draw_bark_instances drawInstances)
        : m_contents(player.contents), m_context{view.camera, player.light, litFieldOf(player.pack)},
          m_renderer(renderer), m_drawInstances(drawInstances), m_drawCharacters(player.drawCharacters) {}

    void use(const Shader& shader) override {
        m_renderer.use_program(m_renderer.user, m_contents.programOf(shader));
        setRenderContext(m_context);
    }

    void set(const char* name, const Uniform& value) override {
        m_renderer.set_uniform(m_renderer.user, name, static_cast<gs_uniform_type>(value.index()),
                               std::visit([](const auto& each) -> const void* { return &each; }, value));
    }

    void bind(const Shared<ShaderTable>& table) override {
        m_renderer.set_texture(m_renderer.user, table->name, m_contents.textureOf(*table));
    }

    void bind(const Shared<Atlas>& atlas) override {
        const auto [colors, masks] = m_contents.texturesOf(atlas.get());
        m_renderer.set_texture(m_renderer.user, "gs_colors", colors);
        if (masks >= 0) {
            m_renderer.set_texture(m_renderer.user, "gs_masks", masks);
        }
    }

    void drawQuads(std::size_t count) override {
        m_renderer.draw_quads(m_renderer.user, static_cast<std::uint32_t>(count));
    }

    void drawBark(std::size_t species, const VisibleBatch& draw) override {
        if (m_drawInstances != nullptr) {
            set("firstTree", static_cast<int>(draw.firstTree));
            m_drawInstances(m_renderer.user, static_cast<std::uint32_t>(species), draw.level, draw.treeCount);
            return;
        }
        for (std::uint32_t tree = draw.firstTree; tree < draw.firstTree + draw.treeCount; ++tree) {
            set("firstTree", static_cast<int>(tree));
            m_renderer.draw_bark(m_renderer.user, static_cast<std::uint32_t>(species), draw.level);
        }
    }

    void drawCharacters(const MeshDraw& draw) override {
        m_drawCharacters(m_renderer.user, draw.character, draw.level, draw.count);
    }

private:
    PackContents& m_contents;
    RenderContext m_context;
    const gs_renderer& m_renderer;
    gs_draw_bark_instances m_drawInstances;
    gs_draw_character_instances m_drawCharacters;
};

void chooseFormsOnce(gs_player& player, const gs_view& view) {
    if (std::exchange(player.formsChosenFor, view.cullingNumber) != view.cullingNumber) {
        player.crowd.chooseForms(view.culling, view.camera);
    }
}

void placeTreesOnce(gs_player& player, const gs_view& view) {
    if (std::exchange(player.treesPlacedFor, view.cullingNumber) != view.cullingNumber) {
        player.plants.placeTrees(view.culling, player.tables);
    }
}

bool drawPass(gs_player& player, const gs_view& view, gs_pass pass, DrawSink& sink) {
    const auto drawPlants = [&](std::initializer_list<BatchKind> kinds) {
        placeTreesOnce(player, view);
        for (const BatchKind kind : kinds) {
            player.plants.draw(sink, kind, view.camera.view.axes()[2]);
        }
    };
    const MeshChoice& meshes = view.culling.meshes();
    const bool drawsMeshes = player.drawCharacters != nullptr;
    switch (pass) {
    case GS_PASS_STATES:
        chooseFormsOnce(player, view);
        player.crowd.drawStates(sink, player.tables, drawsMeshes ? meshes.range().y : 0);
        if (drawsMeshes) {
            player.crowd.characters().drawPoses(sink, meshes, player.tables);
        }
        return true;
    case GS_PASS_CROWD:
        chooseFormsOnce(player, view);
        if (drawsMeshes) {
            player.crowd.characters().drawMeshes(sink, meshes);
        }
        player.crowd.drawBillboards(sink);
        return true;
    case GS_PASS_FOLIAGE:
        drawPlants({BatchKind::Reeds, BatchKind::Leaves, BatchKind::Impostors});
        return true;
    case GS_PASS_BARK:
        drawPlants({BatchKind::Bark});
        return true;
    case GS_PASS_SCENERY:
        sink.use(player.scenery);
        return true;
    case GS_PASS_BLENDED_SCENERY:
        sink.use(player.blendedScenery);
        return true;
    case GS_PASS_SHADOW_CASTERS:
        placeTreesOnce(player, view);
        player.plants.drawShadowCasters(sink);
        sink.use(player.sceneryCasters);
        return true;
    }
    return player.require(false, "there is no such pass");
}

} // namespace

bool gs_draw_view(gs_player* player, const gs_view* view, gs_pass pass, const gs_renderer* renderer,
                  gs_draw_bark_instances draw_instances) {
    if (!player->requireFrame() ||
        !player->require(view != nullptr && &view->player == player, "the view is not one of this player's") ||
        !player->require(renderer != nullptr && renderer->use_program != nullptr && renderer->set_uniform != nullptr &&
                             renderer->set_texture != nullptr && renderer->draw_quads != nullptr &&
                             (renderer->draw_bark != nullptr || draw_instances != nullptr || pass != GS_PASS_BARK),
                         "the renderer lacks a callback")) {
        return false;
    }
    try {
        CallbackSink sink(*player, *view, *renderer, draw_instances);
        return drawPass(*player, *view, pass, sink);
    } catch (...) {
        return player->require(false, "one of the renderer's callbacks threw an exception");
    }
}

bool gs_set_character_drawing(gs_player* player, gs_draw_character_instances draw_instances) {
    if (!player->require(player->hasLoadedCharacters || draw_instances == nullptr,
                         "gs_load_characters must come first")) {
        return false;
    }
    player->drawCharacters = draw_instances;
    return true;
}

bool gs_draw(gs_player* player, gs_pass pass, const gs_renderer* renderer) {
    if (!player->requireOwnCamera()) {
        return false;
    }
    gs_view& view = player->ownView;
    if (!std::exchange(player->hasCulled, true)) {
        view.cull();
    }
    return gs_draw_view(player, &view, pass, renderer, nullptr);
}
