#include "app/editor/document/DeleteWithNotice.h"

#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/crowd/PoseOrder.h"
#include "core/edit/items/ItemEditing.h"

#include <map>
#include <tuple>
#include <unordered_set>

namespace grandstand {
namespace {

/// Such as "2 rules", for each kind of item that `after` lacks, other than `removed` and what they held.
QStringList dependantsLost(const Project& before, const Project& after, const std::vector<Id>& removed) {
    std::unordered_set<std::string_view> kept;
    forEachItem(after, [&](const Path& path) { kept.insert(path.back().item->id); });
    const std::unordered_set<std::string_view> chosen(removed.begin(), removed.end());
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::size_t> counts;
    forEachItem(before, [&](const Path& path) {
        const Node& node = path.back();
        if (!kept.contains(node.item->id) &&
            std::ranges::none_of(path, [&](const Node& holder) { return chosen.contains(holder.item->id); })) {
            ++counts[{node.schema->noun, node.list->label, node.schema->qualifier}];
        }
    });
    QStringList lost;
    for (const auto& [names, count] : counts) {
        const auto& [noun, plural, qualifier] = names;
        lost += countText(count) + " " + (count == 1 ? qt(qualifier) + qt(noun) : qt(plural).toLower());
    }
    return lost;
}

} // namespace

void removeItems(Document& document, const QString& label, const std::vector<Id>& ids) {
    QStringList news;
    document.change(label, [&](Project& project) {
        return checkRemovable(project, ids).map([&] {
            const Project before = project;
            removeItems(project, ids);
            if (const QStringList lost = dependantsLost(before, project, ids); !lost.isEmpty()) {
                news += "That also deleted " + lost.join(" and ") + ".";
            }
            for (const std::string& effect : effectsOfRemovedPoses(before, project)) {
                news += qt(effect);
            }
        });
    });
    if (!news.isEmpty()) {
        emit document.told(news.join(' ') + " Undo brings it all back.");
    }
}

} // namespace grandstand
