#include "core/project/ItemPath.h"

namespace grandstand {
namespace {

/// Stops, with `path` at that item, when `visit` returns true.
template <class Visit>
bool walk(Path& path, const Visit& visit) {
    if (visit(path)) {
        return true;
    }
    const Node node = path.back();
    for (const ChildList& list : node.schema->lists) {
        const auto& items = list.in(*node.item).items();
        for (std::size_t index = 0; index < items.size(); ++index) {
            path.push_back({items[index].get(), list.schema, &list, index});
            if (walk(path, visit)) {
                return true;
            }
            path.pop_back();
        }
    }
    return false;
}

} // namespace

void forEachItem(const Project& project, const std::function<void(const Path&)>& visit) {
    Path path{{&project, &schemaOf<Project>()}};
    walk(path, [&](const Path& each) {
        visit(each);
        return false;
    });
}

Path pathTo(const Project& project, const Id& id) {
    Path path{{&project, &schemaOf<Project>()}};
    return walk(path, [&](const Path& each) { return each.back().item->id == id; }) ? path : Path();
}

Item& editItem(Project& project, const Id& id) {
    const Path path = pathTo(project, id);
    Item* item = &project;
    for (const Node& node : std::span(path).subspan(1)) {
        Shared<Item>& slot = node.list->of(*item).ownItems()[node.index];
        const auto copy = node.schema->clone(*slot);
        slot = copy;
        item = copy.get();
    }
    return *item;
}

} // namespace grandstand
