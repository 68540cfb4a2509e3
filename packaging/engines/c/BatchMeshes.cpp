#include "core/runtime/plants/LeafOrientation.h"
#include "core/runtime/tables/ShaderLibrary.h"
#include "packaging/engines/c/Player.h"

using namespace grandstand;

namespace {

using RestQuad = std::array<glm::vec3, 4>;

/// `foot` is the middle of its bottom edge.
RestQuad uprightQuad(glm::vec3 foot, float yaw, glm::vec2 size) {
    RestQuad corners{};
    std::ranges::transform(quadCorners, corners.begin(), [&](glm::vec2 corner) {
        return foot + across(yaw) * ((corner.x - 0.5F) * size.x) + worldUp * (corner.y * size.y);
    });
    return corners;
}

RestQuad restQuadOf(const Pack& pack, const Batch& batch, std::uint32_t level, std::uint32_t quad) {
    if (batch.kind == BatchKind::Spectators) {
        const SeatRecord& seat = pack.crowd.seats[quad];
        return uprightQuad(pack.crowd.blocks[batch.source].positionOf(seat), fullTurn * unpackTurns(seat.yaw),
                           ShaderLibrary::gsCellMetres);
    }
    if (batch.kind == BatchKind::Reeds) {
        return uprightQuad(pack.reeds[batch.source].billboards[quad].base, 0, pack.reeds[batch.source].size);
    }
    const Pack::Species& species = pack.species[batch.source];
    if (batch.kind == BatchKind::Impostors) {
        const TreeHull& hull = species.hull;
        return uprightQuad(hull.center - worldUp * hull.halfHeight, 0, 2.0F * glm::vec2(hull.radius, hull.halfHeight));
    }
    const Pack::LeafGroup& group = species.groups[batch.part];
    const std::size_t leaf = std::min(leafInSlot(quad, group.levels[level].halvings), group.leaves.size() - 1);
    return uprightQuad(group.leaves[leaf].anchor, 0, group.size);
}

} // namespace

bool gs_write_mesh(const gs_player* player, uint32_t batch, uint32_t level, gs_mesh_vertex* vertices, size_t capacity) {
    if (!player->require(batch < player->batches.all.size(), "there is no such batch")) {
        return false;
    }
    const Batch& own = player->batches.all[batch];
    if (!player->require(level - own.firstLevel < own.quads.size(), "the batch has no such level")) {
        return false;
    }
    const std::uint32_t quads = own.quadsAt(static_cast<int>(level));
    if (!player->require(capacity >= quads * quadCorners.size(), "the buffer is smaller than the mesh") ||
        (quads > 0 && !player->requireOutput(vertices))) {
        return false;
    }
    for (std::uint32_t quad = own.firstQuad; quad < own.firstQuad + quads; ++quad) {
        for (std::size_t corner = 0; const glm::vec3 position : restQuadOf(player->pack, own, level, quad)) {
            *vertices = {.quad = static_cast<float>(quad), .source = static_cast<float>(own.source)};
            store(position, vertices->position);
            store(quadCorners[corner++], vertices++->corner);
        }
    }
    return true;
}
