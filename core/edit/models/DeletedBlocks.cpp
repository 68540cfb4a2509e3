#include "core/edit/models/DeletedBlocks.h"

#include "core/base/Mesh.h"
#include "core/edit/items/ItemNames.h"
#include "core/stands/seats/SeatLayout.h"

#include <glm/matrix.hpp>

namespace grandstand {
namespace {

/// As far as a reload allows a stand to have moved.
constexpr float farthestShift = 3;

glm::vec3 middleOnModel(const Block& block, const PlacedModel& model) {
    Bounds bounds;
    for (const Seat& seat : layOutSeats(block, SeatSet::All).seats) {
        bounds.add(seat.position);
    }
    return glm::inverse(placement(model.offset, static_cast<float>(glm::radians(model.yaw)))) *
           glm::vec4(bounds.center(), 1);
}

using BlockMiddles = std::vector<std::pair<const Item*, glm::vec3>>;

BlockMiddles middlesOf(std::span<const Stand> stands, const PlacedModel& model) {
    BlockMiddles middles;
    for (const Stand& stand : stands) {
        for (const Block& block : stand.blocks) {
            if (block.isFound()) {
                middles.emplace_back(&block, middleOnModel(block, model));
            }
        }
    }
    return middles;
}

} // namespace

void noteDeletedBlocks(Project& project, const Id& id) {
    for (const Stand& stand : project.stands) {
        const int index = project.models.indexOf(stand.model);
        for (const Block& block : stand.blocks) {
            if (index >= 0 && block.isFound() && (stand.id == id || block.id == id)) {
                PlacedModel& model = project.models.edit(index);
                model.deletedBlocks.add({{newId(), unusedName(model.deletedBlocks, block.name)},
                                         rounded<glm::dvec3>(middleOnModel(block, model), 100)});
            }
        }
    }
}

std::size_t leaveOutDeletedBlocks(const PlacedModel& model, std::span<const Stand> kept, std::vector<Stand>& found) {
    constexpr float tieMargin = 0.02F;
    if (model.deletedBlocks.empty()) {
        return 0;
    }
    const BlockMiddles staying = middlesOf(kept, model);
    std::size_t count = 0;
    for (const auto& entry : middlesOf(found, model)) {
        // It goes where it is more like a deleted block than like any that stayed.
        float toKept = farthestShift;
        for (const auto& [block, middle] : staying) {
            toKept = std::min(toKept, glm::distance(middle, entry.second) - tieMargin);
        }
        bool isDeleted = false;
        for (const DeletedBlock& deleted : model.deletedBlocks) {
            isDeleted = isDeleted || glm::distance(glm::vec3(deleted.center), entry.second) < toKept;
        }
        for (Stand& stand : isDeleted ? std::span(found) : std::span<Stand>()) {
            count += std::erase_if(stand.blocks.ownItems(),
                                   [&](const Shared<Item>& block) { return block.get() == entry.first; });
        }
    }
    std::erase_if(found, [](const Stand& stand) { return stand.blocks.empty(); });
    return count;
}

} // namespace grandstand
