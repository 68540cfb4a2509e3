#include "core/edit/items/ItemEditing.h"

#include "core/base/Text.h"
#include "core/edit/items/ItemNames.h"
#include "core/edit/items/ItemRules.h"
#include "core/project/ItemLookup.h"

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace grandstand {
namespace {

Result<> checkName(const Path& path, const Parameter& parameter, const Value& value) {
    if (parameter.key != "name" || path.size() == 1) {
        return {};
    }
    const Node& node = path.back();
    const auto& name = std::get<std::string>(value);
    const auto clashes = [&](const Shared<Item>& other) {
        return other.get() != node.item && sameName(other->name, name);
    };
    if (sameName(name, "")) {
        return fail("a name cannot be empty");
    }
    if (std::ranges::any_of(node.list->in(ownerOf(path)).items(), clashes)) {
        return fail("another " + std::string(node.schema->noun) + " is already called " + inQuotes(name));
    }
    return {};
}

/// The new id for `id`. An id that is derived from another begins with that and a point, and follows it.
std::optional<Id> renamedId(const std::unordered_map<Id, Id>& renamed, const Id& id) {
    const std::size_t point = std::min(id.find('.'), id.size());
    if (const auto root = renamed.find(id.substr(0, point)); root != renamed.end()) {
        return root->second + id.substr(point);
    }
    return renamed.contains(id) ? std::optional(renamed.at(id)) : std::nullopt;
}

/// Gives `item` and all within it new ids, and points references between them at the copies.
void renew(Item& item, const Schema& schema, std::unordered_map<Id, Id>& renamed) {
    renamed.try_emplace(item.id, newId());
    item.id = *renamedId(renamed, item.id);
    for (const Parameter& parameter : schema.parameters) {
        if (const auto target =
                parameter.holdsId(item) ? renamedId(renamed, std::get<Id>(parameter.get(item))) : std::nullopt) {
            rulesOf(schema).redirect(item, parameter, *target);
        }
    }
    for (const ChildList& list : schema.lists) {
        for (const Shared<Item>& child : list.in(item).items()) {
            renamed[child->id] = newId();
        }
        for (Shared<Item>& child : list.of(item).ownItems()) {
            const auto copy = list.schema->clone(*child);
            renew(*copy, *list.schema, renamed);
            child = copy;
        }
    }
}

/// Clears references to `gone`, and gives the items that cannot do without them.
std::vector<Id> releaseReferences(Project& project, const IdSet& gone) {
    const Project before = project;
    std::vector<Id> orphans;
    forEachItem(before, [&](const Path& path) {
        const Node& node = path.back();
        const ItemRules& rules = rulesOf(*node.schema);
        for (const Parameter& parameter : node.schema->parameters) {
            if (!parameter.holdsId(*node.item) || !gone.contains(std::get<Id>(parameter.get(*node.item)))) {
                continue;
            }
            if (rules.dependsOn(parameter)) {
                orphans.push_back(node.item->id);
            } else {
                parameter.set(editItem(project, node.item->id), Id());
            }
        }
        rules.forgetRemoved(project, *node.item, gone);
    });
    return orphans;
}

} // namespace

Result<> checkRoom(const ChildList& list, const Item& owner) {
    if (list.in(owner).size() >= list.limit) {
        return fail("There is no room for another " + std::string(list.schema->noun) + ": the limit is " +
                    std::to_string(list.limit) + ".");
    }
    return {};
}

Result<Id> addItem(Project& project, const Id& owner, std::string_view listKey) {
    Path path = pathTo(project, owner);
    const ChildList& list = *path.back().schema->list(listKey);
    const ItemList& siblings = list.in(*path.back().item);
    if (const auto room = checkRoom(list, *path.back().item); !room) {
        return tl::unexpected(room.error());
    }
    const ItemRules& rules = rulesOf(*list.schema);
    if (auto added = rules.addOwnWay(project, *path.back().item)) {
        return *added;
    }
    const auto item = list.schema->create();
    item->id = newId();
    if (list.schema->parameter("name") != nullptr) {
        item->name = unusedName(siblings, "New " + std::string(list.schema->noun));
    }
    path.push_back({item.get(), list.schema, &list, siblings.size()});
    for (const Parameter& parameter : list.schema->parameters) {
        if (!parameter.holdsId(*item) || !rules.dependsOn(parameter)) {
            continue;
        }
        if (const ItemList& targets = targetsOf(path, parameter); !targets.empty()) {
            parameter.set(*item, targets.items().front()->id);
        } else if (parameter.noneLabel.empty()) {
            return fail("A " + std::string(list.schema->noun) + " needs a " + std::string(parameter.key) +
                        ", so add one first.");
        }
    }
    rules.initialize(project, *item, path.back().index);
    list.of(editItem(project, owner)).ownItems().push_back(item);
    return item->id;
}

Result<Id> addItemWithCompanions(Project& project, const Id& owner, std::string_view listKey) {
    const ItemRules& rules = rulesOf(*pathTo(project, owner).back().schema->list(listKey)->schema);
    return addItem(project, owner, listKey).and_then([&](const Id& id) { return rules.addCompanions(project, id); });
}

Result<Id> insertCopy(Project& project, const Id& owner, const ChildList& list, const Item& item) {
    const Item& holder = *pathTo(project, owner).back().item;
    if (const auto room = checkRoom(list, holder); !room) {
        return tl::unexpected(room.error());
    }
    const auto copy = list.schema->clone(item);
    std::unordered_map<Id, Id> renamed;
    renew(*copy, *list.schema, renamed);
    if (const auto fitted = rulesOf(*list.schema).fitCopy(project, *copy); !fitted) {
        return fail("Nothing was copied", fitted.error());
    }
    if (!copy->name.empty()) {
        copy->name = unusedName(list.in(holder), copy->name);
    }
    list.of(editItem(project, Id(owner))).ownItems().push_back(copy);
    return copy->id;
}

Result<Id> duplicateItem(Project& project, const Id& id) {
    const Project before = project;
    const Path path = pathTo(before, id);
    const Node node = path.back();
    if (node.list == nullptr || node.list->isPart()) {
        return refuseSecond(*node.schema);
    }
    const ItemRules& rules = rulesOf(*node.schema);
    if (auto copy = rules.duplicateOwnWay(project, path)) {
        return *copy;
    }
    const Id& owner = ownerOf(path).id;
    return insertCopy(project, owner, *node.list, *node.item).map([&](const Id& copy) {
        rules.finishDuplicate(project, *node.item, copy);
        auto& items = node.list->of(editItem(project, owner)).ownItems();
        std::rotate(items.begin() + static_cast<std::ptrdiff_t>(node.index) + 1, items.end() - 1, items.end());
        return copy;
    });
}

void removeItem(Project& project, const Id& id) {
    removeItems(project, std::array{id});
}

void removeItems(Project& project, std::span<const Id> ids) {
    const Project before = project;
    std::unordered_set<Id> gone(ids.begin(), ids.end());
    for (const Path& path : pathsTo(before, ids)) {
        if (path.size() < 2 || (path.size() > 2 && gone.contains(path[1].item->id))) {
            continue;
        }
        for (const ItemRules* rules : allItemRules()) {
            rules->noteRemoval(project, path);
        }
    }
    while (!gone.empty()) {
        std::unordered_map<Id, const ChildList*> owners;
        forEachItem(project, [&](const Path& path) {
            if (path.size() > 1 && !path.back().list->isPart() && gone.contains(path.back().item->id)) {
                owners[ownerOf(path).id + "/" + std::string(path.back().list->key)] = path.back().list;
            }
        });
        for (const auto& [place, list] : owners) {
            std::erase_if(list->of(editItem(project, place.substr(0, place.rfind('/')))).ownItems(),
                          [&](const Shared<Item>& item) { return gone.contains(item->id); });
        }
        const std::vector<Id> orphans = releaseReferences(project, IdSet(gone.begin(), gone.end()));
        gone = {orphans.begin(), orphans.end()};
    }
}

Result<> checkRemovable(const Project& project, std::span<const Id> ids) {
    const IdSet chosen(ids.begin(), ids.end());
    return askEveryType([&](const ItemRules& rules) { return rules.checkRemoval(project, chosen); });
}

Result<> setParameter(Project& project, const Id& id, const Parameter& parameter, const Value& value) {
    return changeParameter(project, std::span(&id, 1), parameter, [&](const Value&) { return value; });
}

Result<> changeParameter(Project& project, std::span<const Id> ids, const Parameter& parameter,
                         const std::function<Value(Value)>& change) {
    const std::vector<Path> paths = pathsTo(project, ids);
    if (std::ranges::any_of(paths, &Path::empty)) {
        return fail("the item no longer exists");
    }
    Project changed = project;
    const std::vector<Item*> items = editItems(changed, paths);
    for (std::size_t index = 0; const Path& path : paths) {
        const Value value = change(parameter.get(*path.back().item));
        if (auto valid = parameter.validate(value).and_then([&] { return checkName(path, parameter, value); });
            !valid) {
            return valid;
        }
        parameter.set(*items[index++], value);
    }
    for (const Path& path : paths) {
        if (auto followed = rulesOf(*path.back().schema).followChange(changed, path); !followed) {
            return followed;
        }
    }
    return askEveryType([&](const ItemRules& rules) { return rules.checkChange(project, changed); }).map([&] {
        project = std::move(changed);
    });
}

} // namespace grandstand
