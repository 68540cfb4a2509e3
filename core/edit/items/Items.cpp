#include "core/edit/items/Items.h"

#include "core/base/Text.h"
#include "core/edit/items/NewItemDefaults.h"
#include "core/edit/match/Venues.h"
#include "core/edit/models/DeletedBlocks.h"
#include "core/edit/stands/Transforms.h"
#include "core/edit/trees/BranchEditing.h"
#include "core/formats/tables/NameMatching.h"
#include "core/project/ItemLookup.h"
#include "core/project/items/PaintLayers.h"
#include "core/stands/seats/BlockShape.h"
#include "core/stands/seats/SeatLayout.h"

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
    if (std::ranges::any_of(node.list->in(*path[path.size() - 2].item).items(), clashes)) {
        return fail("another " + std::string(node.schema->noun) + " is already called " + inQuotes(name));
    }
    return {};
}

std::size_t seatsIn(const Node& node) {
    return node.as<Block>() != nullptr   ? capacityOf(*node.as<Block>())
           : node.as<Stand>() != nullptr ? capacityOf(*node.as<Stand>())
                                         : 0;
}

void moveBeside(Block& block) {
    const glm::dvec3 next = BlockShape(block).point(1, 0);
    block.position = {tidy(next.x), block.position.y, tidy(next.z)};
    block.yaw = std::remainder(block.yaw - block.curve, 360);
}

/// The new id for `id`. That of a grown branch or a cut begins with the id that it grew from, and follows it.
std::optional<Id> renamedId(const std::unordered_map<Id, Id>& renamed, const Id& id) {
    const std::size_t point = std::min(id.find('.'), id.size());
    if (const auto root = renamed.find(id.substr(0, point)); root != renamed.end()) {
        return root->second + id.substr(point);
    }
    return renamed.contains(id) ? std::optional(renamed.at(id)) : std::nullopt;
}

/// Gives `item` and all within it new ids, and points references between them at the copies.
void renew(Item& item, const Schema& schema, std::unordered_map<Id, Id>& renamed, int& blockNumber) {
    renamed.try_emplace(item.id, newId());
    item.id = *renamedId(renamed, item.id);
    if (&schema == &schemaOf<Block>()) {
        static_cast<Block&>(item).number = blockNumber++;
    }
    // A copy has yet to be moved to its place.
    for (const Parameter* flag : {schema.parameter("hidden"), schema.parameter("locked")}) {
        if (flag != nullptr) {
            flag->set(item, false);
        }
    }
    for (const Parameter& parameter : schema.parameters) {
        if (const auto target = parameter.kind == Parameter::Kind::Reference
                                    ? renamedId(renamed, std::get<Id>(parameter.get(item)))
                                    : std::nullopt) {
            // Through the schema, a grown branch would take this for a hand edit.
            &schema == &schemaOf<Branch>() ? void(static_cast<Branch&>(item).parent = *target)
                                           : parameter.set(item, *target);
        }
    }
    for (const ChildList& list : schema.lists) {
        for (const Shared<Item>& child : list.in(item).items()) {
            renamed[child->id] = newId();
        }
        for (Shared<Item>& child : list.of(item).ownItems()) {
            const auto copy = list.schema->clone(*child);
            renew(*copy, *list.schema, renamed, blockNumber);
            child = copy;
        }
    }
}

/// A second stand of one name takes a letter, since its blocks take numbers. They follow its name.
void giveOwnName(Stand& stand, const List<Stand>& others) {
    const std::string wanted = stand.name;
    const bool lettered =
        wanted.size() > 2 && wanted[wanted.size() - 2] == ' ' && wanted.back() >= 'B' && wanted.back() <= 'Z';
    for (char letter = 'B'; letter <= 'Z' && indexByName(others, stand.name) >= 0; ++letter) {
        stand.name = wanted.substr(0, wanted.size() - (lettered ? 2 : 0)) + " " + letter;
    }
    stand.name = unusedName(others, stand.name);
    for (std::size_t index = 0; index < stand.blocks.size(); ++index) {
        if (stand.blocks[index].name.starts_with(wanted + " ")) {
            stand.blocks.edit(index).name.replace(0, wanted.size(), stand.name);
        }
    }
}

/// Fills the first empty cell of the texture address table.
Result<Id> addAddress(Project& project) {
    for (const Density density : {Density::Full, Density::Sparse}) {
        for (const Mode& mode : project.modes) {
            if (project.addressOf(mode.id, density) == nullptr) {
                return project.addresses.add({{newId()}, {{1}}, mode.id, density}).id;
            }
        }
    }
    return fail("Every mode has its addresses, so add a mode first.");
}

/// Clears references to `gone`, and gives the items that cannot do without them.
std::vector<Id> releaseReferences(Project& project, const std::unordered_set<Id>& gone) {
    const Project before = project;
    std::vector<Id> orphans;
    const auto isGone = [&](const PaintRun& run) { return gone.contains(run.value); };
    forEachItem(before, [&](const Path& path) {
        const Node& node = path.back();
        for (const Parameter& parameter : node.schema->parameters) {
            if (parameter.kind != Parameter::Kind::Reference ||
                !gone.contains(std::get<Id>(parameter.get(*node.item)))) {
                continue;
            }
            if (parameter.noneLabel.empty() || node.as<Branch>() != nullptr) {
                orphans.push_back(node.item->id);
            } else {
                parameter.set(editItem(project, node.item->id), Id());
            }
        }
        if (holdsSeats(*node.schema) && std::ranges::any_of(static_cast<const Block*>(node.item)->paint, isGone)) {
            std::erase_if(edit<Block>(project, node.item->id).paint, isGone);
        }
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

Block patternOf(Block block) {
    for (const Layer* layer : allLayers) {
        (block.*layer->paint).clear();
    }
    block.listed.clear();
    block.cardDisplay.clear();
    block.hidden = block.locked = block.copied = block.laid = false;
    return block;
}

int unusedBlockNumber(const Project& project) {
    int number = 0;
    const auto pass = [&](const auto& stands) {
        for (const Stand& stand : stands) {
            for (const Block& block : stand.blocks) {
                number = std::max(number, block.number + 1);
            }
        }
    };
    pass(project.stands);
    for (const PlacedModel& model : project.models) {
        pass(model.lostStands);
    }
    return number;
}

std::string withoutNumber(const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    return space != std::string::npos && name[space] == ' ' ? name.substr(0, space) : name;
}

std::string unusedName(const ItemList& list, const std::string& wanted) {
    // These spare a search of the list for each number that is taken.
    std::unordered_set<std::string_view> names;
    for (const Shared<Item>& item : list.items()) {
        names.insert(item->name);
    }
    const std::string stem = withoutNumber(wanted);
    std::string name = wanted;
    for (int number = 2; names.contains(name) || indexByName(list, name) >= 0; ++number) {
        name = stem + " " + std::to_string(number);
    }
    return name;
}

Result<Id> addItem(Project& project, const Id& owner, std::string_view listKey) {
    Path path = pathTo(project, owner);
    const ChildList& list = *path.back().schema->list(listKey);
    const ItemList& siblings = list.in(*path.back().item);
    if (const auto room = checkRoom(list, *path.back().item); !room) {
        return tl::unexpected(room.error());
    }
    if (list.schema == &schemaOf<Block>() && !siblings.empty()) {
        return duplicateItem(project, siblings.items().back()->id).map([&](const Id& id) {
            auto& block = edit<Block>(project, id);
            block = patternOf(block);
            return id;
        });
    }
    if (list.schema == &schemaOf<Address>()) {
        return addAddress(project);
    }
    const auto item = list.schema->create();
    item->id = newId();
    if (list.schema->parameter("name") != nullptr) {
        item->name = unusedName(siblings, "New " + std::string(list.schema->noun));
    }
    path.push_back({item.get(), list.schema, &list, siblings.size()});
    for (const Parameter& parameter : list.schema->parameters) {
        if (parameter.kind != Parameter::Kind::Reference ||
            (!parameter.noneLabel.empty() && parameter.key != "parent")) {
            continue;
        }
        if (const ItemList& targets = targetsOf(path, parameter); !targets.empty()) {
            parameter.set(*item, targets.items().front()->id);
        } else if (parameter.noneLabel.empty()) {
            return fail("A " + std::string(list.schema->noun) + " needs a " + std::string(parameter.key) +
                        ", so add one first.");
        }
    }
    applyNewItemDefaults(project, path.back(), *item);
    list.of(editItem(project, owner)).ownItems().push_back(item);
    return item->id;
}

Result<Id> addBlockAt(Project& project, Id stand, glm::dvec2 place) {
    const Result<Id> owner = stand.empty() ? addItem(project, project.id, "stands") : Result<Id>(std::move(stand));
    return owner.and_then([&](const Id& id) { return addItem(project, id, "blocks"); }).map([&](const Id& id) {
        auto& block = edit<Block>(project, id);
        // Beside a touchline or a goal line it faces that line squarely, and in a corner it faces the corner flag.
        const glm::dvec2 half = glm::dvec2(project.field->length, project.field->width) / 2.0;
        const glm::dvec2 fromCenter = project.field->frame().toField(place);
        const glm::dvec2 toField = glm::clamp(fromCenter, -half, half) - fromCenter;
        block.position = {place.x, block.position.y, place.y};
        block.yaw = tidy(std::remainder(
            std::round(glm::degrees(std::atan2(toField.x, toField.y)) / 5) * 5 + project.field->yaw, 360));
        if (block.curve > 0) {
            block.curve = 0;
            block.width = Block().width;
        }
        return id;
    });
}

Result<Id> insertCopy(Project& project, const Id& owner, const ChildList& list, const Item& item) {
    const Item& holder = *pathTo(project, owner).back().item;
    if (const auto room = checkRoom(list, holder); !room) {
        return tl::unexpected(room.error());
    }
    const std::size_t seats = seatsIn({&item, list.schema});
    if (const auto within = checkSeatCount(seats > 0 ? capacityOf(project) + seats : 0); !within) {
        return fail("Nothing was copied", within.error());
    }
    const auto copy = list.schema->clone(item);
    std::unordered_map<Id, Id> renamed;
    int blockNumber = unusedBlockNumber(project);
    renew(*copy, *list.schema, renamed, blockNumber);
    if (list.schema == &schemaOf<Stand>()) {
        auto& stand = static_cast<Stand&>(*copy);
        giveOwnName(stand, project.stands);
        // A reload would otherwise take its seats for ones that the model has lost.
        stand.model.clear();
    } else if (!copy->name.empty()) {
        copy->name = unusedName(list.in(holder), copy->name);
    }
    if (list.schema == &schemaOf<Block>()) {
        auto& block = static_cast<Block&>(*copy);
        block.copied = !block.listed.empty();
        block.laid = false;
    }
    list.of(editItem(project, Id(owner))).ownItems().push_back(copy);
    return copy->id;
}

Result<Id> duplicateItem(Project& project, const Id& id) {
    const Project before = project;
    const Path path = pathTo(before, id);
    const Node node = path.back();
    if (node.list == nullptr || node.list->isPart() || node.as<Address>() != nullptr || node.as<Cut>() != nullptr) {
        return fail("There can be only one such " + std::string(node.schema->noun) + ".");
    }
    if (path.size() > 2 && path[2].as<LostStand>() != nullptr) {
        return fail("Lost seats cannot be copied. They come back when a reload finds them.");
    }
    if (node.as<Branch>() != nullptr) {
        return turnedCopy(project, id, 40);
    }
    const Id& owner = path[path.size() - 2].item->id;
    return insertCopy(project, owner, *node.list, *node.item).map([&](const Id& copy) {
        if (node.as<Block>() != nullptr && node.as<Block>()->listed.empty()) {
            moveBeside(edit<Block>(project, copy));
        } else if (node.as<Tree>() != nullptr) {
            edit<Tree>(project, copy).position.x += 8;
        }
        for (const Density density : {Density::Full, Density::Sparse}) {
            if (const Address* address = before.addressOf(node.item->id, density)) {
                project.addresses.add({{newId()}, *address, copy, density});
            }
        }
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
        if (const auto* branch = path.back().as<Branch>(); branch != nullptr && branch->grown) {
            project.species.edit(path[1].index).cuts.add({{Cut::idFor(branch->id), branch->name}});
        } else if (const auto* stand = path[1].as<Stand>(); stand != nullptr && !stand->model.empty()) {
            noteDeletedBlocks(project, path.back().item->id);
        }
    }
    while (!gone.empty()) {
        std::unordered_map<Id, const ChildList*> owners;
        forEachItem(project, [&](const Path& path) {
            if (path.size() > 1 && !path.back().list->isPart() && gone.contains(path.back().item->id)) {
                owners[path[path.size() - 2].item->id + "/" + std::string(path.back().list->key)] = path.back().list;
            }
        });
        for (const auto& [place, list] : owners) {
            std::erase_if(list->of(editItem(project, place.substr(0, place.rfind('/')))).ownItems(),
                          [&](const Shared<Item>& item) { return gone.contains(item->id); });
        }
        const std::vector<Id> orphans = releaseReferences(project, gone);
        gone = {orphans.begin(), orphans.end()};
    }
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
        followPlantChange(changed, path);
        if (changed.field->sport != project.field->sport) {
            fitToSport(changed, *project.field);
        }
        if (const auto* field = path.back().as<Field>()) {
            followField(changed, *field);
        }
        if (const auto* model = path.back().as<PlacedModel>()) {
            if (auto followed = followModel(changed, *model); !followed) {
                return followed;
            }
        }
    }
    if (const std::size_t seats = capacityOf(changed); seats > maxSeats && seats > capacityOf(project)) {
        return checkSeatCount(seats);
    }
    project = std::move(changed);
    return {};
}

} // namespace grandstand
