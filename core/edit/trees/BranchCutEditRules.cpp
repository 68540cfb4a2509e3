#include "core/edit/trees/BranchCutEditRules.h"

namespace grandstand {
namespace {

class BranchCutRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    std::optional<Result<Id>> duplicateOwnWay(Project& /*project*/, const Path& /*original*/) const override {
        return refuseSecond(schema());
    }

    bool idCountsInPaste() const override { return true; }
};

} // namespace

const ItemRules& cutRules() {
    static const BranchCutRules rules(schemaOf<Cut>());
    return rules;
}

} // namespace grandstand
