#include "core/runtime/crowd/Outfits.h"
#include "core/runtime/drawing/PlainQuads.h"
#include "core/runtime/plants/TreeLod.h"
#include "packaging/engines/c/Player.h"
#include <glm/gtc/type_ptr.hpp>

using namespace grandstand;

namespace {

class QuadWriter {
public:
    /// `atlas` may be null.
    QuadWriter(const gs_player& player, gs_quads& quads, const Atlas* atlas) : m_quads(quads), m_atlas(atlas) {
        quads.count = 0;
        quads.colors = player.catalog.indexOf(atlas, TexelFormat::AtlasColors);
        quads.masks = player.catalog.indexOf(atlas, TexelFormat::AtlasMasks);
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
    return player.requireFrame() &&
           player.require(quads != nullptr && (quads->vertices != nullptr || quads->capacity == 0),
                          "there is no buffer");
}

Spectator spectatorOf(const gs_player& player, std::size_t chunk, std::size_t seat) {
    const Pack::Crowd& crowd = player.pack.crowd;
    const BillboardRange seats = player.crowd.chunks()[chunk].seats;
    return spectatorAt(crowd, *player.crowdFrame, crowd.blocks[chunk],
                       std::span(*crowd.seats).subspan(seats.first, seats.count), seat - seats.first,
                       player.renderContext.view.eye);
}

enum class ChunkPart { Spectators, DisplayCards };

bool writeChunk(gs_player& player, std::size_t chunk, gs_quads* quads, ChunkPart part) {
    const bool displayCards = part == ChunkPart::DisplayCards;
    if (!requireBuffer(player, quads) ||
        !player.require(chunk < player.crowd.chunks().size(), "there is no such chunk")) {
        return false;
    }
    const Pack::Crowd& crowd = player.pack.crowd;
    const glm::vec3 light = player.renderContext.light.crowdTint;
    const BillboardRange seats = player.crowd.chunks()[chunk].seats;
    QuadWriter writer(player, *quads, displayCards ? nullptr : crowd.atlas.get());
    for (std::size_t seat = seats.first; seat < seats.first + seats.count; ++seat) {
        const Spectator spectator = spectatorOf(player, chunk, seat);
        if (!spectator.occupied) {
            continue;
        }
        const auto [figure, card] = quadsOf(crowd, crowd.blocks[chunk], seat, spectator, player.renderContext.view.eye);
        if (!displayCards) {
            writer.add(figure, light,
                       outfitOf(player.crowdFrame->regions[crowd.seats[seat].region], crowd.seats[seat]));
        } else if (card) {
            writer.add(*card, light);
        }
    }
    return true;
}

bool requireTree(gs_player& player, std::size_t tree) {
    return player.requireFrame() && player.require(tree < player.pack.trees.size(), "there is no such tree");
}

TreeWind windOnTree(const gs_player& player, std::size_t tree) {
    const TreeRecord& record = player.pack.trees[tree];
    return windOn(player.pack.species[record.species], record,
                  windAt(player.frameConditions, player.renderContext.time));
}

const Pack::LeafGroup* groupOf(gs_player& player, std::size_t species, std::size_t group) {
    const auto& all = player.pack.species;
    return player.require(species < all.size() && group < all[species].groups.size(),
                          "there is no such species or leaf group")
               ? &all[species].groups[group]
               : nullptr;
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
    if (!requireBuffer(*player, quads) || !requireTree(*player, tree)) {
        return false;
    }
    const Pack::LeafGroup* leaves = groupOf(*player, player->pack.trees[tree].species, group);
    if (leaves == nullptr) {
        return false;
    }
    const RenderContext& renderContext = player->renderContext;
    const glm::mat4 model = placementOf(player->pack.trees[tree]);
    const LeafView view{glm::inverse(model) * glm::vec4(renderContext.view.eye, 1),
                        glm::normalize(renderContext.view.axes()[2] * glm::mat3(model))};
    const TreeWind wind = windOnTree(*player, tree);
    const LeafLevel& level = leaves->levels[std::min(player->plants.levelOf(tree, renderContext), meshLevelCount - 1)];
    QuadWriter writer(*player, *quads, leaves->atlas.get());
    forEachLeafShown(*leaves, level, renderContext.conditions->season, [&](std::size_t leaf) {
        PlainQuad quad = quadOf(*leaves, leaf, view, wind, static_cast<float>(level.scale));
        for (glm::vec3& corner : quad.corners) {
            corner = model * glm::vec4(corner, 1);
        }
        writer.add(quad, lightOnPlants(renderContext.light));
    });
    return true;
}

bool gs_write_reeds(gs_player* player, uint32_t bed, gs_quads* quads) {
    if (!requireBuffer(*player, quads) ||
        !player->require(bed < player->pack.reeds.size(), "there is no such reed bed")) {
        return false;
    }
    const RenderContext& renderContext = player->renderContext;
    const ReedBillboards& reeds = player->pack.reeds[bed];
    const WindFrame wind = windAt(*renderContext.conditions, renderContext.time);
    QuadWriter writer(*player, *quads, reeds.atlas.get());
    for (const ReedRecord& reed : reeds.billboards) {
        writer.add(quadOf(reeds, reed, renderContext.time, wind, renderContext.view.eye),
                   lightOnPlants(renderContext.light));
    }
    return true;
}

bool gs_get_spectator(gs_player* player, uint32_t seat, gs_spectator* spectator) {
    if (!player->requireFrame() || !player->requireOutput(spectator) ||
        !player->require(seat < player->pack.crowd.seats.size(), "there is no such seat")) {
        return false;
    }
    const auto& chunks = player->crowd.chunks();
    const auto chunk = std::ranges::upper_bound(chunks, seat, {},
                                                [](const Chunk& each) { return each.seats.first + each.seats.count; });
    const Spectator now = spectatorOf(*player, chunk - chunks.begin(), seat);
    *spectator = {.height = now.height,
                  .yaw = glm::degrees(now.yaw),
                  .region = player->pack.crowd.seats[seat].region,
                  .mode = static_cast<std::uint32_t>(now.mode),
                  .pose = static_cast<std::uint32_t>(now.pose),
                  .sprite = static_cast<std::uint32_t>(now.sprite),
                  .occupied = now.occupied};
    store(now.position, spectator->position);
    return true;
}

bool gs_get_leaf_normal(gs_player* player, uint32_t species, uint32_t group, uint32_t leaf, const float eye[3],
                        float normal[3]) {
    const Pack::LeafGroup* leaves = groupOf(*player, species, group);
    if (leaves == nullptr || !player->require(leaf < leaves->leaves.size(), "there is no such leaf") ||
        !player->require(isPlace(eye, 3), "the eye must be within 1,000 km") || !player->requireOutput(normal)) {
        return false;
    }
    std::copy_n(glm::value_ptr(leafNormal(*leaves, leaf, {pointAt(eye), unitOr(pointAt(eye), {0, 0, 1})})), 3, normal);
    return true;
}

bool gs_sway(gs_player* player, uint32_t tree, const float point[3], float swayed[3]) {
    if (!requireTree(*player, tree) || !player->require(isPlace(point, 3), "the point must be within 1,000 km") ||
        !player->requireOutput(swayed)) {
        return false;
    }
    std::copy_n(glm::value_ptr(windOnTree(*player, tree).sway(pointAt(point))), 3, swayed);
    return true;
}
