#include "core/edit/trees/BranchEditRules.h"

#include "core/edit/trees/BranchShaping.h"

#include <unordered_map>

namespace grandstand {
namespace {

/// `root` and all that grows from it.
IdSet subtreeOf(const Species& species, const Branch& root) {
    std::unordered_multimap<std::string_view, std::string_view> children;
    for (const Branch& branch : species.branches) {
        children.emplace(branch.parent, branch.id);
    }
    IdSet subtree;
    for (std::vector<std::string_view> open{root.id}; !open.empty();) {
        const std::string_view id = open.back();
        open.pop_back();
        if (subtree.insert(id).second) {
            for (auto [child, end] = children.equal_range(id); child != end; ++child) {
                open.push_back(child->second);
            }
        }
    }
    return subtree;
}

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

    IdSet barredTargets(const Path& path) const override {
        const Branch& branch = *path.back().as<Branch>();
        IdSet barred = subtreeOf(static_cast<const Species&>(ownerOf(path)), branch);
        // A loop that came from a file or a paste must still show as it is.
        barred.erase(branch.parent);
        return barred;
    }

    bool isOverridden(const Item& item, const Parameter& parameter) const override {
        const auto& branch = static_cast<const Branch&>(item);
        return branch.grown && branch.isEdited(parameter);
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
