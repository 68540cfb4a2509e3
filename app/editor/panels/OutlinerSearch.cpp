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

bool isOutlined(const Schema& schema) {
    return &schema != &schemaOf<CardDisplay>();
}

bool hasFlagSet(const Node& node, std::string_view key) {
    const Parameter* flag = node.schema->parameter(key);
    return flag != nullptr && flag->get(*node.item) == Value(true);
}

OutlinerMatches searchItems(const Project& project, const OutlinerFilter& filter, std::span<const Problem> problems) {
    using enum OutlinerFilter::State;
    const QStringList words = qt(folded(filter.text.toStdString())).simplified().split(' ', Qt::SkipEmptyParts);
    const IdSet atFault = filter.state == WithProblems ? itemsAtFault(problems) : IdSet();
    const auto hasState = [&](const Node& node) {
        return filter.state == Any ||
               (filter.state == WithProblems ? atFault.contains(node.item->id)
                                             : hasFlagSet(node, filter.state == Hidden ? "hidden" : "locked"));
    };
    const auto hasWords = [&](const Path& path) {
        const QString title = words.isEmpty() ? QString() : qt(folded(titleOf(path)));
        return std::ranges::all_of(words, [&](const QString& word) { return title.contains(word); });
    };
    OutlinerMatches matches;
    std::map<std::pair<const Item*, const ChildList*>, std::size_t> matchesByList;
    forEachItem(project, [&](const Path& path) {
        const Node& node = path.back();
        if (path.size() == 1 || !isOutlined(*path[1].schema) ||
            (!filter.noun.empty() && node.schema->noun != filter.noun) || !hasState(node) || !hasWords(path)) {
            return;
        }
        matches.ids.push_back(node.item->id);
        if (matches.listed.size() < mostListed &&
            ++matchesByList[{path[path.size() - 2].item, node.list}] <= mostListedPerList) {
            matches.listed.push_back(path);
        }
    });
    return matches;
}

} // namespace grandstand
