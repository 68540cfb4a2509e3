#include "core/edit/crowd/PoseEditRules.h"

#include "core/edit/items/ItemNames.h"
#include "core/project/checks/NameChecks.h"

namespace grandstand {
namespace {

class PoseRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> checkChange(const Project& before, const Project& after) const override {
        if (after.poses.empty()) {
            return fail("a project needs at least one pose");
        }
        return checkNewNames(before.poses, after.poses, checkPoseName);
    }

    Result<> checkRemoval(const Project& project, const IdSet& chosen) const override {
        if (std::ranges::all_of(project.poses.items(), [&](const auto& pose) { return chosen.contains(pose->id); })) {
            return fail("A project needs at least one pose.");
        }
        return {};
    }
};

} // namespace

const ItemRules& poseRules() {
    static const PoseRules rules(schemaOf<Pose>());
    return rules;
}

} // namespace grandstand
