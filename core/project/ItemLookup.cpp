#include "core/project/ItemLookup.h"

#include <unordered_map>

namespace grandstand {

IdSet idsIn(const ItemList& list) {
    IdSet ids;
    for (const Shared<Item>& item : list.items()) {
        ids.insert(item->id);
    }
    return ids;
}

std::vector<Path> pathsTo(const Project& project, std::span<const Id> ids) {
    // One search can stop early.
    if (ids.size() == 1) {
        return {pathTo(project, ids.front())};
    }
    std::unordered_map<std::string_view, Path> found;
    for (const Id& id : ids) {
        found.try_emplace(id);
    }
    forEachItem(project, [&](const Path& path) {
        if (const auto wanted = found.find(path.back().item->id); wanted != found.end() && wanted->second.empty()) {
            wanted->second = path;
        }
    });
    std::vector<Path> paths;
    for (const Id& id : ids) {
        paths.push_back(found[id]);
    }
    return paths;
}

std::vector<Item*> editItems(Project& project, std::span<const Path> paths) {
    std::unordered_map<const Item*, Item*> copies;
    std::vector<Item*> items;
    for (const Path& path : paths) {
        Item* item = &project;
        for (const Node& node : std::span(path).subspan(1)) {
            Item*& copy = copies[node.item];
            if (copy == nullptr) {
                const auto owned = node.schema->clone(*node.item);
                node.list->of(*item).ownItems()[node.index] = owned;
                copy = owned.get();
            }
            item = copy;
        }
        items.push_back(item);
    }
    return items;
}

} // namespace grandstand
