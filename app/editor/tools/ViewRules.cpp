#include "app/editor/tools/ViewRules.h"

namespace grandstand {

const ViewRules& viewRulesOf(const Path& path) {
    static const ViewRules placeless(schemaOf<Project>());
    const auto all = allViewRules();
    const auto own = std::ranges::find_if(
        all, [&](const ViewRules* rules) { return path.size() > 1 && &rules->schema() == path[1].schema; });
    return own != all.end() ? **own : placeless;
}

std::vector<Handle> handlesOf(const Document& document, const ViewProjection& projection) {
    std::vector<Handle> handles;
    for (const ViewRules* rules : allViewRules()) {
        std::ranges::move(rules->handles(document, projection), std::back_inserter(handles));
    }
    return handles;
}

} // namespace grandstand
