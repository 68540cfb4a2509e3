#include "core/runtime/crowd/Outfits.h"
#include "core/runtime/drawing/PlainQuads.h"
#include "core/runtime/plants/TreeLod.h"
#include "packaging/engines/c/Player.h"

using namespace grandstand;

namespace {

class QuadWriter {
public:
    /// `atlas` may be null.
    QuadWriter(const gs_player& player, gs_quads& quads, const Atlas* atlas) : m_quads(quads), m_atlas(atlas) {
        quads.count = 0;
        quads.colors = player.contents.texturesOf(atlas)[0];
        quads.masks = player.contents.texturesOf(atlas)[1];
    }

    void add(const PlainQuad& quad, glm::vec3 light, const Outfit& outfit = {}) {
        const std::size_t index = m_quads.count++;
        if (index >= m_quads.capacity) {
            return;
        }
        const auto [low, high] = m_atlas != nullptr ? quad.placeIn(*m_atlas) : std::array<glm::vec2, 2>{};
        const std::array<glm::vec2, 4> uvs{{{low.x, high.y}, high, {high.x, low.y}, low}};
        gs_vertex vertex{};
        store(toTexel(glm::sqrt(quad.tint * light)), vertex.color);
        store(toTexel(outfit.first * outfit.fade), vertex.first);
        store(toTexel(outfit.second * outfit.fade), vertex.second);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            store(quad.corners[corner], vertex.position);
            store(uvs[corner], vertex.uv);
            m_quads.vertices[4 * index + corner] = vertex;
        }
    }

private:
    gs_quads& m_quads;
    const Atlas* m_atlas;
};

bool requireBuffer(gs_player& player, const gs_quads* quads) {
    return player.requireOwnCamera() &&
           player.require(quads != nullptr && (quads->vertices != nullptr || quads->capacity == 0),
                          "there is no buffer");
}

enum class ChunkPart { Spectators, DisplayCards };

bool writeChunk(gs_player& player, std::size_t chunk, gs_quads* quads, ChunkPart part) {
    const bool displayCards = part == ChunkPart::DisplayCards;
    if (!requireBuffer(player, quads) ||
        !player.require(chunk < player.pack.crowd.blocks.size(), "there is no such chunk")) {
        return false;
    }
    const Pack::Crowd& crowd = player.pack.crowd;
    const glm::vec3 light = player.light.crowdTint;
    const BillboardRange seats = player.crowd.blocks()[chunk].seats;
    const glm::vec3 eye = player.ownView.camera.view.eye;
    QuadWriter writer(player, *quads, displayCards ? nullptr : crowd.atlas.get());
    for (std::size_t seat = seats.first; seat < seats.first + seats.count; ++seat) {
        const std::optional<SpectatorQuads> own = quadsOf(crowd, player.tables.crowd(), chunk, seat, eye);
        if (own && !displayCards) {
            writer.add(own->figure, light, own->outfit);
        } else if (own && own->card) {
            writer.add(*own->card, light);
        }
    }
    return true;
}

glm::vec3 lightOnPlants(const Lighting& light) {
    return (light.ambient + light.sunColor) * (1 - 0.8F * light.floodlit);
}

} // namespace

bool gs_write_spectators(gs_player* player, uint32_t chunk, gs_quads* quads) {
    return writeChunk(*player, chunk, quads, ChunkPart::Spectators);
}

bool gs_write_display_cards(gs_player* player, uint32_t chunk, gs_quads* quads) {
    return writeChunk(*player, chunk, quads, ChunkPart::DisplayCards);
}

bool gs_write_leaves(gs_player* player, uint32_t tree, uint32_t group, gs_quads* quads) {
    if (!requireBuffer(*player, quads) || !player->requireTree(tree)) {
        return false;
    }
    const Pack::LeafGroup* leaves = player->groupOf(player->pack.trees[tree].species, group);
    if (leaves == nullptr) {
        return false;
    }
    const TreeRecord& record = player->pack.trees[tree];
    const CullingView& camera = player->ownView.camera;
    const Season season = player->tables.season();
    const glm::mat4 model = placementOf(record);
    const LeafView view{glm::inverse(model) * glm::vec4(camera.view.eye, 1),
                        glm::normalize(camera.view.axes()[2] * glm::mat3(model))};
    const LeafLevel& level =
        leaves->levels[std::min(levelOfTree(player->batches, tree, camera, season), meshLevelCount - 1)];
    QuadWriter writer(*player, *quads, leaves->atlas.get());
    forEachLeafShown(*leaves, level, season, [&](std::size_t leaf) {
        writer.add(quadOf(player->pack.species[record.species], *leaves, leaf, record, view, player->tables.wind(),
                          static_cast<float>(level.scale)),
                   lightOnPlants(player->light));
    });
    return true;
}

bool gs_write_reeds(gs_player* player, uint32_t bed, gs_quads* quads) {
    if (!requireBuffer(*player, quads) ||
        !player->require(bed < player->pack.reeds.size(), "there is no such reed bed")) {
        return false;
    }
    const ReedBillboards& reeds = player->pack.reeds[bed];
    QuadWriter writer(*player, *quads, reeds.atlas.get());
    for (const ReedRecord& reed : reeds.billboards) {
        writer.add(quadOf(reeds, reed, player->time, player->tables.wind(), player->ownView.camera.view.eye),
                   lightOnPlants(player->light));
    }
    return true;
}
