#include "core/edit/crowd/PoseOrder.h"

#include "core/base/Text.h"

#include <algorithm>

namespace grandstand {

void movePose(Project& project, const Id& pose, int steps) {
    const int from = project.poses.indexOf(pose);
    ItemList::Items& poses = project.poses.ownItems();
    const int to = std::clamp(from + steps, 0, static_cast<int>(poses.size()) - 1);
    const Shared<Item> moved = poses[from];
    poses.erase(poses.begin() + from);
    poses.insert(poses.begin() + to, moved);
}

std::vector<std::string> effectsOfRemovedPoses(const Project& before, const Project& after) {
    std::vector<std::string> effects;
    if (after.poses.isSameAs(before.poses)) {
        return effects;
    }
    std::size_t cells = 0;
    for (const Address& address : after.addresses) {
        const Address* old = before.addresses.find(address.id);
        cells += old != nullptr && old->weights != address.weights ? 1 : 0;
    }
    if (cells > 0) {
        effects.push_back("The texture address table lost a pose from " + counted(cells, "cell") + ".");
    }
    return effects;
}

} // namespace grandstand
