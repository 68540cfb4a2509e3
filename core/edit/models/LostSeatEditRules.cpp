#include "core/edit/models/LostSeatEditRules.h"

#include "core/edit/stands/BlockEditRules.h"

namespace grandstand {
namespace {

class LostSeatRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    std::optional<Result<Id>> duplicateOwnWay(Project& /*project*/, const Path& /*original*/) const override {
        return Result<Id>(fail("Lost seats cannot be copied. They come back when a reload finds them."));
    }
};

class LostBlockRules : public LostSeatRules {
public:
    using LostSeatRules::LostSeatRules;

    void forgetRemoved(Project& project, const Item& item, const IdSet& gone) const override {
        blockRules().forgetRemoved(project, item, gone);
    }
};

} // namespace

const ItemRules& lostStandRules() {
    static const LostSeatRules rules(schemaOf<LostStand>());
    return rules;
}

const ItemRules& lostBlockRules() {
    static const LostBlockRules rules(lostBlockSchema());
    return rules;
}

} // namespace grandstand
