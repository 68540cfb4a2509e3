#include "core/edit/items/ChangeList.h"

#include "core/base/Text.h"
#include "core/project/ItemPath.h"

#include <ranges>

namespace grandstand {
namespace {

std::string listedValue(const Path& path, const Parameter& parameter) {
    const std::string text = textOf(path, parameter);
    if (parameter.kind == Parameter::Kind::Reference && text.empty()) {
        return "none";
    }
    return parameter.holdsId(*path.back().item) || parameter.kind == Parameter::Kind::Text ? inQuotes(text) : text;
}

/// Extra parameters under the names that the artist knows them by.
std::vector<Parameter> keyedByLabel(std::vector<Parameter> extras) {
    for (Parameter& extra : extras) {
        extra.key = extra.label;
    }
    return extras;
}

/// The item's mention, with those of its other values that are not the defaults.
std::string mentionWithValues(const Path& path) {
    const Schema& schema = *path.back().schema;
    const auto defaults = schema.create();
    const std::size_t inTitle = schema.parameter("name") != nullptr ? 1 : 2;
    std::string values;
    const auto list = [&](const Parameter& parameter) {
        if (parameter.get(*path.back().item) != parameter.get(*defaults)) {
            values += (values.empty() ? ": " : ", ") + std::string(parameter.key) + " " + listedValue(path, parameter);
        }
    };
    std::ranges::for_each(schema.parameters | std::views::drop(inTitle), list);
    std::ranges::for_each(keyedByLabel(extraParametersOf(path)), list);
    return mention(path) + values;
}

Path pathToChild(Path path, const ChildList& list, std::size_t index) {
    path.push_back({list.in(*path.back().item).items()[index].get(), list.schema, &list, index});
    return path;
}

void compareItems(const Path& before, const Path& after, std::vector<std::string>& changes);

void compareLists(const Path& before, const Path& after, const ChildList& list, std::vector<std::string>& changes) {
    const ItemList& old = list.in(*before.back().item);
    const ItemList& now = list.in(*after.back().item);
    if (old.isSameAs(now)) {
        return;
    }
    std::vector<int> oldIndices;
    for (std::size_t index = 0; index < now.size(); ++index) {
        const Path item = pathToChild(after, list, index);
        if (const int was = old.indexOf(item.back().item->id); was >= 0) {
            compareItems(pathToChild(before, list, was), item, changes);
            oldIndices.push_back(was);
        } else {
            changes.push_back("added " + mentionWithValues(item));
        }
    }
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (now.indexOf(old.items()[index]->id) < 0) {
            changes.push_back("removed " + mentionWithValues(pathToChild(before, list, index)));
        }
    }
    if (!std::ranges::is_sorted(oldIndices)) {
        changes.push_back("reordered the " + std::string(list.key));
    }
}

void compareItems(const Path& before, const Path& after, std::vector<std::string>& changes) {
    const Schema& schema = *after.back().schema;
    const auto compare = [&](const Parameter& parameter) {
        if (parameter.get(*before.back().item) != parameter.get(*after.back().item)) {
            changes.push_back("changed " + mention(before) + ": " + std::string(parameter.key) + " from " +
                              listedValue(before, parameter) + " to " + listedValue(after, parameter));
        }
    };
    std::ranges::for_each(schema.parameters, compare);
    // A weight for a pose that has gone is lost too.
    std::vector<Parameter> extras = extraParametersOf(after);
    for (const Parameter& old : extraParametersOf(before)) {
        if (std::ranges::count(extras, old.key, &Parameter::key) == 0) {
            extras.push_back(old);
        }
    }
    std::ranges::for_each(keyedByLabel(std::move(extras)), compare);
    for (const ChildList& list : schema.lists) {
        compareLists(before, after, list, changes);
    }
}

} // namespace

std::vector<std::string> listChanges(const Project& before, const Project& after) {
    std::vector<std::string> changes;
    compareItems({{&before, &schemaOf<Project>()}}, {{&after, &schemaOf<Project>()}}, changes);
    return changes;
}

} // namespace grandstand
