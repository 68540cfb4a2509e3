#include "app/editor/panels/OutlinerSearch.h"

#include "app/editor/widgets/Text.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/ItemLookup.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace grandstand {
namespace {

IdSet itemsAtFault(std::span<const Problem> problems) {
    IdSet ids;
    for (const Problem& problem : problems) {
        ids.insert(problem.item);
        ids.insert(problem.otherItems.begin(), problem.otherItems.end());
    }
    return ids;
}

} // namespace

OutlinerMatches searchItems(const Project& project, const OutlinerFilter& filter, std::span<const Problem> problems) {
    using enum OutlinerFilter::State;
    const QStringList words = qt(folded(filter.text.toStdString())).simplified().split(' ', Qt::SkipEmptyParts);
    const IdSet atFault = filter.state == WithProblems ? itemsAtFault(problems) : IdSet();
    const auto hasState = [&](const Node& node) {
        return filter.state == Any ||
               (filter.state == WithProblems ? atFault.contains(node.item->id)
                                             : node.hasFlagSet(filter.state == Hidden ? "hidden" : "locked"));
    };
    const auto hasWords = [&](const Path& path) {
        const QString title = words.isEmpty() ? QString() : qt(folded(titleOf(path)));
        return std::ranges::all_of(words, [&](const QString& word) { return title.contains(word); });
    };
    OutlinerMatches matches;
    std::map<std::string_view, std::vector<Id>> byNoun;
    std::map<std::pair<const Item*, const ChildList*>, std::size_t> matchesByList;
    forEachItem(project, [&](const Path& path) {
        const Node& node = path.back();
        if (path.size() == 1 || !path[1].schema->isOutlined ||
            (!filter.noun.empty() && node.schema->noun != filter.noun) || !hasState(node) || !hasWords(path)) {
            return;
        }
        ++matches.count;
        byNoun[node.schema->noun].push_back(node.item->id);
        if (matches.listed.size() < mostListed &&
            ++matchesByList[{path[path.size() - 2].item, node.list}] <= mostListedPerList) {
            matches.listed.push_back(path);
        }
    });
    if (!byNoun.empty()) {
        std::tie(matches.commonestNoun, matches.commonest) =
            *std::ranges::max_element(byNoun, {}, [](const auto& type) { return type.second.size(); });
    }
    return matches;
}

} // namespace grandstand
