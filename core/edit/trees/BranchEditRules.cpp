#include "core/edit/trees/BranchEditRules.h"

#include "core/edit/trees/BranchEditing.h"

namespace grandstand {
namespace {

class BranchRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    bool dependsOn(const Parameter& /*reference*/) const override { return true; }

    void redirect(Item& copy, const Parameter& /*reference*/, const Id& target) const override {
        // Through the schema, a grown branch would take this for a hand edit.
        static_cast<Branch&>(copy).parent = target;
    }

    std::optional<Result<Id>> duplicateOwnWay(Project& project, const Path& original) const override {
        constexpr double degreesAside = 40;
        return turnedCopy(project, original.back().item->id, degreesAside);
    }

    void noteRemoval(Project& project, const Path& removed) const override {
        if (const auto* branch = removed.back().as<Branch>(); branch != nullptr && branch->grown) {
            project.species.edit(removed[1].index).cuts.add({{Cut::idFor(branch->id), branch->name}});
        }
    }
};

} // namespace

const ItemRules& branchRules() {
    static const BranchRules rules(schemaOf<Branch>());
    return rules;
}

} // namespace grandstand
