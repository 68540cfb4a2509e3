#include "core/edit/match/CustomEventEditRules.h"

#include "core/edit/items/ItemNames.h"
#include "core/project/checks/NameChecks.h"

namespace grandstand {
namespace {

class CustomEventRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    Result<> checkChange(const Project& before, const Project& after) const override {
        return checkNewNames(before.customEvents, after.customEvents, checkCustomEventName);
    }
};

} // namespace

const ItemRules& customEventRules() {
    static const CustomEventRules rules(schemaOf<CustomEvent>());
    return rules;
}

} // namespace grandstand
