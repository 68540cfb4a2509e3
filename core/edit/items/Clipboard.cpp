#include "core/edit/items/Clipboard.h"

#include "core/edit/items/ItemMoving.h"
#include "core/edit/items/ItemRules.h"

namespace grandstand {

Project clipboardProjectOf(const Project& project, std::span<const Id> ids, const Shared<RayCaster>& models) {
    const IdSet chosen(ids.begin(), ids.end());
    const GroundSurface ground(*project.field, models);
    Project clipboard;
    for (const ItemRules* rules : allItemRules()) {
        rules->copyToClipboard(project, chosen, ground, clipboard);
    }
    return clipboard;
}

Result<std::vector<Id>> pasteClipboardProject(Project& project, const Project& copied, const Shared<RayCaster>& models,
                                              PasteSource source) {
    PasteMatcher matcher(project, copied, source);
    const GroundSurface ground(*project.field, models);
    std::vector<Id> pasted;
    return askEveryType([&](const ItemRules& rules) { return rules.paste(project, matcher, ground, pasted); })
        .and_then([&] { return moveClear(project, pasted, models); })
        .map([&] { return pasted; });
}

} // namespace grandstand
