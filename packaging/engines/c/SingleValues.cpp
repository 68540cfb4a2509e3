#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/plants/LeafOrientation.h"
#include "packaging/engines/c/Player.h"

#include <glm/gtc/type_ptr.hpp>

using namespace grandstand;

bool gs_get_spectators(const gs_player* player, uint32_t first, uint32_t count, const float eye[3],
                       gs_spectator* spectators) {
    const Pack::Crowd& crowd = player->pack.crowd;
    if (!player->requireFrame() || (count > 0 && !player->requireOutput(spectators)) ||
        !player->require(std::uint64_t{first} + count <= crowd.seats.size(), "there is no such seat") ||
        !player->require(eye == nullptr || isPlace(eye, 3), "the eye must be within 1,000 km")) {
        return false;
    }
    const std::vector<BlockBillboards>& blocks = player->crowd.blocks();
    const auto endOf = [](const BlockBillboards& block) { return block.seats.first + block.seats.count; };
    for (std::uint32_t seat = first; gs_spectator & written : std::span(spectators, count)) {
        const std::size_t block = std::ranges::upper_bound(blocks, seat, {}, endOf) - blocks.begin();
        const Spectator now = spectatorAt(crowd, player->tables.crowd(), block, seat,
                                          eye != nullptr ? std::optional(pointAt(eye)) : std::nullopt);
        written = {.height = now.height,
                   .yaw = glm::degrees(now.yaw),
                   .region = crowd.seats[seat++].region,
                   .mode = static_cast<std::uint32_t>(now.mode),
                   .pose = static_cast<std::uint32_t>(now.pose),
                   .sprite = static_cast<std::uint32_t>(now.sprite),
                   .occupied = now.occupied};
        store(now.position, written.position);
    }
    return true;
}

bool gs_get_spectator(gs_player* player, uint32_t seat, gs_spectator* spectator) {
    const float* eye = player->hasOwnCamera ? glm::value_ptr(player->ownView.camera.view.eye) : nullptr;
    return gs_get_spectators(player, seat, 1, eye, spectator);
}

bool gs_get_leaf_normal(gs_player* player, uint32_t species, uint32_t group, uint32_t leaf, const float eye[3],
                        float normal[3]) {
    const Pack::LeafGroup* leaves = player->groupOf(species, group);
    if (leaves == nullptr || !player->require(leaf < leaves->leaves.size(), "there is no such leaf") ||
        !player->require(isPlace(eye, 3), "the eye must be within 1,000 km") || !player->requireOutput(normal)) {
        return false;
    }
    std::copy_n(glm::value_ptr(leafNormal(*leaves, leaf, {pointAt(eye), unitOr(pointAt(eye), {0, 0, 1})})), 3, normal);
    return true;
}

bool gs_sway(gs_player* player, uint32_t tree, const float point[3], float swayed[3]) {
    if (!player->requireFrame() || !player->requireTree(tree) ||
        !player->require(isPlace(point, 3), "the point must be within 1,000 km") || !player->requireOutput(swayed)) {
        return false;
    }
    const TreeRecord& record = player->pack.trees[tree];
    const glm::vec3 moved =
        grandstand::swayed(player->pack.species[record.species], record, player->tables.wind(), pointAt(point));
    std::copy_n(glm::value_ptr(moved), 3, swayed);
    return true;
}
