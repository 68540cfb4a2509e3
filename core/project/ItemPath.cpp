#include "core/project/ItemPath.h"

#include "core/base/Text.h"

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

struct Speller {
    std::string operator()(bool flag) const { return flag ? "yes" : "no"; }
    std::string operator()(double number) const { return formatNumber(number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Color color) const { return formatColor(color); }
    std::string operator()(glm::dvec2 point) const { return formatNumber(point.x) + " " + formatNumber(point.y); }
    std::string operator()(glm::dvec3 point) const { return (*this)(glm::dvec2(point)) + " " + formatNumber(point.z); }
};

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

const ItemList& targetsOf(const Path& path, const Parameter& reference) {
    const auto owner =
        std::find_if(path.rbegin(), path.rend(), [&](const Node& node) { return node.schema->list(reference.target); });
    return owner->schema->list(reference.target)->in(*owner->item);
}

std::string titleOf(const Path& path) {
    const Node& node = path.back();
    const auto text = [&](std::size_t index) { return textOf(path, node.schema->parameters[index]); };
    if (node.schema->parameter("name") != nullptr) {
        return node.item->name;
    }
    if (node.list->isPart()) {
        return std::string(node.list->label);
    }
    if (node.as<Tree>() != nullptr) {
        return text(0) + " #" + std::to_string(node.index + 1);
    }
    if (node.as<Leaf>() != nullptr || node.as<Patch>() != nullptr) {
        return path[path.size() - 2].item->name + " #" + std::to_string(node.index + 1);
    }
    if (const auto* picture = node.as<Picture>()) {
        return picture->file.substr(picture->file.rfind('/') + 1);
    }
    if (const auto* event = node.as<ScriptedEvent>()) {
        const auto seconds = static_cast<int>(event->time);
        return text(0) + ", " + text(1) + ", " + std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
               std::to_string(seconds % 60);
    }
    return text(0) + ", " + text(1);
}

std::string mention(const Path& path) {
    const Node& node = path.back();
    const bool alone = node.list == nullptr || node.list->isPart();
    return alone ? "the " + std::string(node.schema->noun)
                 : std::string(node.schema->noun) + " " + inQuotes(titleOf(path));
}

std::string textOf(const Path& path, const Parameter& parameter) {
    const Value value = parameter.get(*path.back().item);
    if (parameter.kind == Parameter::Kind::Reference) {
        const ItemList& targets = targetsOf(path, parameter);
        const int index = targets.indexOf(std::get<std::string>(value));
        return index < 0 ? "" : targets.items()[index]->name;
    }
    return std::visit(Speller(), value);
}

} // namespace grandstand
