#include "core/edit/match/ScenarioEditRules.h"

#include "core/edit/match/NewScenarios.h"

namespace grandstand {
namespace {

class ScenarioRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        giveFirstTeams(static_cast<Scenario&>(item), project);
    }
};

} // namespace

const ItemRules& scenarioRules() {
    static const ScenarioRules rules(schemaOf<Scenario>());
    return rules;
}

} // namespace grandstand
