#include "core/edit/models/LostSeats.h"

#include <map>

namespace grandstand {
namespace {

constexpr const char* lostMark = "-lost-";

void takeFormerId(Item& item) {
    item.id = item.id.substr(0, item.id.rfind(lostMark));
}

} // namespace

std::vector<Stand> lostSeatsOf(const PlacedModel& model) {
    std::vector<Stand> stands;
    for (const LostStand& lost : model.lostStands) {
        Stand& stand = stands.emplace_back(lost);
        takeFormerId(stand);
        for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
            takeFormerId(stand.blocks.edit(index));
        }
    }
    return stands;
}

void keepLostSeats(PlacedModel& model, std::span<const Stand> lost) {
    // With the model's id, since a stand can be given to another model.
    const auto storedId = [&](const Id& id, int number) {
        return id + lostMark + model.id + "-" + std::to_string(number);
    };
    List<LostStand>& kept = model.lostStands = {};
    std::map<Id, int> parts;
    for (const Stand& stand : lost) {
        const Id id = storedId(stand.id, 1);
        const int index = kept.indexOf(id);
        LostStand& holder = index < 0 ? kept.add({stand}) : kept.edit(index);
        if (index < 0) {
            holder.id = id;
            holder.blocks = {};
        }
        for (const Block& block : stand.blocks) {
            holder.blocks.add(block).id = storedId(block.id, ++parts[block.id]);
        }
    }
}

} // namespace grandstand
