#include "core/edit/items/PasteMatching.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/ItemRules.h"
#include "core/project/ItemLookup.h"

#include <ranges>

namespace grandstand {
namespace {

/// Compares two items and all within them, whatever their ids and names.
class SettingsComparison {
public:
    bool operator()(const Item& first, const Item& second, const Schema& schema) {
        return pairUp(first, second, schema) && std::ranges::all_of(m_pairs, [&](const Pair& pair) {
                   return std::ranges::all_of(pair.schema->parameters,
                                              [&](const Parameter& parameter) { return agree(pair, parameter); }) &&
                          (!rulesOf(*pair.schema).idCountsInPaste() || twinOf(pair.first->id) == pair.second->id);
               });
    }

private:
    struct Pair {
        const Item* first;
        const Item* second;
        const Schema* schema;
    };

    bool pairUp(const Item& first, const Item& second, const Schema& schema) {
        m_pairs.push_back({&first, &second, &schema});
        m_twins[first.id] = second.id;
        return std::ranges::all_of(schema.lists, [&](const ChildList& list) {
            return std::ranges::equal(
                list.in(first).items(), list.in(second).items(),
                [&](const Shared<Item>& one, const Shared<Item>& other) { return pairUp(*one, *other, *list.schema); });
        });
    }

    /// An id that is derived from another begins with that and a point.
    Id twinOf(const Id& id) const {
        const std::size_t point = std::min(id.find('.'), id.size());
        const auto root = m_twins.find(id.substr(0, point));
        return root == m_twins.end() ? id : root->second + id.substr(point);
    }

    bool agree(const Pair& pair, const Parameter& parameter) const {
        if (parameter.key == "name" || !rulesOf(*pair.schema).countsInPaste(parameter)) {
            return true;
        }
        const Value value = parameter.get(*pair.first);
        return (parameter.kind == Parameter::Kind::Reference ? Value(twinOf(std::get<Id>(value))) : value) ==
               parameter.get(*pair.second);
    }

    std::vector<Pair> m_pairs;
    std::map<Id, Id> m_twins;
};

/// Whether the project has an item with the id of `item` or of any within it.
bool usesAnIdOf(const Project& project, const Project& copied, const Item& item) {
    std::vector<Id> ids;
    forEachItem(copied, [&](const Path& path) {
        if (path.size() > 1 && path[1].item->id == item.id) {
            ids.push_back(path.back().item->id);
        }
    });
    return !std::ranges::all_of(pathsTo(project, ids), &Path::empty);
}

} // namespace

Result<Id> PasteMatcher::of(std::string_view listKey, const Id& id) {
    if (const auto found = m_found.find(id); found != m_found.end()) {
        return found->second;
    }
    const ChildList& list = *schemaOf<Project>().list(listKey);
    const int index = list.in(m_copied).indexOf(id);
    if (index < 0 || (m_source == PasteSource::ThisProject && list.in(m_project).indexOf(id) >= 0)) {
        return id;
    }
    const auto item = list.schema->clone(*list.in(m_copied).items()[index]);
    for (const Parameter& parameter : list.schema->parameters) {
        if (parameter.kind != Parameter::Kind::Reference) {
            continue;
        }
        const Result<Id> own = of(parameter.target, std::get<Id>(parameter.get(*item)));
        if (!own) {
            return tl::unexpected(own.error());
        }
        parameter.set(*item, *own);
    }
    return findOrAdd(list, *item).map([&](const Id& own) { return m_found[id] = own; });
}

Result<Id> PasteMatcher::findOrAdd(const ChildList& list, const Item& item) {
    // "end 1" and "end 2" may differ in nothing else, so the very name comes first, and no two share a counterpart.
    for (const bool isNumbered : {false, true}) {
        for (const Shared<Item>& own : list.in(m_project).items()) {
            const bool isNamesake = isNumbered ? sameName(withoutNumber(own->name), withoutNumber(item.name))
                                               : sameName(own->name, item.name);
            const bool isTaken = std::ranges::count(m_found | std::views::values, own->id) > 0;
            if (isNamesake && !isTaken && SettingsComparison()(item, *own, *list.schema)) {
                return own->id;
            }
        }
    }
    if (usesAnIdOf(m_project, m_copied, item)) {
        return insertCopy(m_project, m_project.id, list, item);
    }
    // Ids seed the scatter of leaves, so a species that keeps its own is the same tree to the last leaf.
    return checkRoom(list, m_project).map([&] {
        const auto copy = list.schema->clone(item);
        copy->name = unusedName(list.in(m_project), item.name);
        list.of(m_project).ownItems().push_back(copy);
        return copy->id;
    });
}

} // namespace grandstand
