#include "core/edit/trees/LeafGroupEditRules.h"

#include "core/foliage/LeafPlacement.h"
#include "core/project/ItemPath.h"

namespace grandstand {
namespace {

void fitVolume(LeafGroup& group, std::span<const LeafRecord> leaves) {
    Bounds crown;
    for (const LeafRecord& leaf : leaves) {
        crown.add(leaf.anchor);
    }
    if (!crown.empty()) {
        group.volume = LeafVolume::Ellipsoid;
        constexpr double largestVolume = 100.0;
        group.center = glm::clamp(rounded<glm::dvec3>(crown.center(), 10), -largestVolume, largestVolume);
        constexpr double leastRadius = 0.1;
        group.radii = glm::clamp(rounded<glm::dvec3>((crown.high - crown.low) / 2.0F, 10), leastRadius, largestVolume);
    }
}

void followRule(LeafGroup& group, const Species& species, const LeafGroup& before) {
    const LeafGroup usual;
    const bool hasOwnVolume =
        group.volume != usual.volume || group.center != usual.center || group.radius != usual.radius;
    if (LeafGroup frozen = before;
        group.rule == LeafRule::Table && group.leaves.empty() && freezeLeaves(species, frozen)) {
        group = frozen;
    } else if (group.fillsVolume() && !before.fillsVolume() && !hasOwnVolume) {
        fitVolume(group, placeLeaves(species, buildSkeleton(species), before, 1));
    }
}

class LeafGroupRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> followChange(Project& project, const Path& before) const override {
        const LeafGroup& was = *before.back().as<LeafGroup>();
        if (auto& now = edit<LeafGroup>(project, was.id); now.rule != was.rule) {
            followRule(now, *before[1].as<Species>(), was);
        }
        return {};
    }
};

} // namespace

const ItemRules& leafGroupRules() {
    static const LeafGroupRules rules(schemaOf<LeafGroup>());
    return rules;
}

Result<> freezeGroup(Project& project, const Id& group) {
    const Species species = *pathTo(project, group)[1].as<Species>();
    return freezeLeaves(species, edit<LeafGroup>(project, group));
}

} // namespace grandstand
