#include "core/edit/items/ItemRules.h"

namespace grandstand {

const ItemRules& rulesOf(const Schema& schema) {
    static const ItemRules usual(schemaOf<Project>());
    const auto all = allItemRules();
    const auto own = std::ranges::find_if(all, [&](const ItemRules* rules) { return &rules->schema() == &schema; });
    return own != all.end() ? **own : usual;
}

Result<> askEveryType(const std::function<Result<>(const ItemRules&)>& ask) {
    for (const ItemRules* rules : allItemRules()) {
        if (auto answer = ask(*rules); !answer) {
            return answer;
        }
    }
    return {};
}

Result<Id> refuseSecond(const Schema& schema) {
    return fail("There can be only one such " + std::string(schema.noun) + ".");
}

} // namespace grandstand
