#include "core/edit/trees/GrowthLevelEditRules.h"

#include "core/edit/items/WithIdAndName.h"

namespace grandstand {
namespace {

class GrowthLevelRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& /*project*/, Item& item, std::size_t index) const override {
        if (index == 0) {
            const GrowthLevel trunk{
                .count = 1, .start = 0, .end = 1, .angle = 2, .tipAngle = 2, .rise = 0, .length = 0.8};
            static_cast<GrowthLevel&>(item) = withIdAndName({item.id, "Trunk"}, trunk);
        }
    }
};

} // namespace

const ItemRules& growthLevelRules() {
    static const GrowthLevelRules rules(schemaOf<GrowthLevel>());
    return rules;
}

} // namespace grandstand
