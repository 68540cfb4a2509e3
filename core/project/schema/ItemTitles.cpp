#include "core/project/schema/ItemTitles.h"

#include "core/base/Text.h"

namespace grandstand {
namespace {

struct ValueText {
    std::string operator()(bool flag) const { return flag ? "yes" : "no"; }
    std::string operator()(double number) const { return formatNumber(number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Color color) const { return formatColor(color); }
    std::string operator()(glm::dvec2 point) const { return formatNumber(point.x) + " " + formatNumber(point.y); }
    std::string operator()(glm::dvec3 point) const { return (*this)(glm::dvec2(point)) + " " + formatNumber(point.z); }
};

} // namespace

std::string titleOf(const Path& path) {
    const Node& node = path.back();
    if (node.schema->parameter("name") != nullptr) {
        return node.item->name;
    }
    if (node.list->isPart()) {
        return std::string(node.list->label);
    }
    if (node.schema->title != nullptr) {
        return node.schema->title(path);
    }
    return textOf(path, node.schema->parameters[0]) + ", " + textOf(path, node.schema->parameters[1]);
}

std::string numberedInOwner(const Path& path) {
    return ownerOf(path).name + " #" + std::to_string(path.back().index + 1);
}

std::string mention(const Path& path) {
    const Node& node = path.back();
    const bool alone = node.list == nullptr || node.list->isPart();
    return alone ? "the " + std::string(node.schema->noun)
                 : std::string(node.schema->noun) + " " + inQuotes(titleOf(path));
}

std::string textOf(const Path& path, const Parameter& parameter) {
    const Value value = parameter.get(*path.back().item);
    if (parameter.holdsId(*path.back().item)) {
        const ItemList& targets = targetsOf(path, parameter);
        const int index = targets.indexOf(std::get<std::string>(value));
        return index < 0 ? "" : targets.items()[index]->name;
    }
    return std::visit(ValueText(), value);
}

} // namespace grandstand
