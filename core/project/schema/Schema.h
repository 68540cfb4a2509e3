#pragma once

#include "core/base/Color.h"
#include "core/base/Error.h"
#include "core/project/schema/Item.h"

#include <algorithm>
#include <functional>
#include <span>
#include <variant>

namespace grandstand {

/// A parameter's value. Whole numbers are doubles, and choices, references and files are strings.
using Value = std::variant<bool, double, std::string, Color, glm::dvec2, glm::dvec3>;

struct Range {
    double low = 0;
    double high = 1;
};

/// The one description of an authored value, from which files, the inspector, tables and checks all work.
/// Its default is what its member holds in a new item.
struct Parameter {
    enum class Kind { Flag, Whole, Number, Text, Choice, Color, PlanPoint, Point, Reference, ImageFile, ModelFile };

    std::string_view key;
    std::string_view label;
    std::string_view help;
    Kind kind = Kind::Number;
    std::string_view unit;
    Range range;
    /// A reference may have some too, which it can hold in the place of an id.
    std::span<const std::string_view> choices;
    /// What the editor shows for each choice. Empty where it shows the choices themselves.
    std::span<const std::string_view> choiceLabels;
    /// For a reference, the key of the list that it points into.
    std::string_view target;
    /// What an empty reference means. Without it the item cannot outlive what it refers to.
    std::string_view noneLabel;
    /// The inspector's heading over this parameter.
    std::string_view section;
    std::function<Value(const Item&)> get;
    std::function<void(Item&, const Value&)> set;

    /// Whether it means anything for an item as that stands. Empty where it always does.
    std::function<bool(const Item&)> applies;

    /// For a file: the item still works without it, so it is not missed when it has gone.
    bool mayBeAbsent = false;

    bool isFile() const { return kind == Kind::ImageFile || kind == Kind::ModelFile; }

    bool isChoice(std::string_view text) const { return std::ranges::count(choices, text) > 0; }
    /// Whether it is a reference, and `item` holds none of its choices.
    bool holdsId(const Item& item) const { return kind == Kind::Reference && !isChoice(std::get<Id>(get(item))); }

    /// Why `value`, which is of this parameter's type, is not allowed.
    Result<> validate(const Value& value) const;

    /// Such as "from 0.05 to 60 s".
    std::string rangeText() const;
};

struct Node;
struct Schema;

/// A list of items that another item holds.
struct ChildList {
    std::string_view key;
    std::string_view label;
    const Schema* schema = nullptr;
    /// The most items that it may hold. A `Part` holds 1.
    std::size_t limit = 1;
    std::function<const ItemList&(const Item&)> in;
    /// What its items have after their schema's parameters, by what else their owner holds, such as a weight for each
    /// pose. Their labels are names that the artist gave.
    std::function<std::vector<Parameter>(const Item& owner)> extraParameters = [](const Item&) {
        return std::vector<Parameter>();
    };

    bool isPart() const { return limit == 1; }
    ItemList& of(Item& owner) const { return const_cast<ItemList&>(in(owner)); }
};

/// Describes one type of item.
struct Schema {
    /// Such as "block".
    std::string_view noun;
    std::vector<Parameter> parameters;
    std::vector<ChildList> lists;
    std::shared_ptr<Item> (*create)() = nullptr;
    std::shared_ptr<Item> (*clone)(const Item&) = nullptr;
    /// Goes before the noun where a message would otherwise be unclear, such as "texture " before "address".
    std::string_view qualifier;
    /// What lists call an item of a type that has no name. Null takes its first two values.
    std::string (*title)(const std::vector<Node>& path) = nullptr;
    /// Whether menus offer to add one. Others come from a file, a tool or another edit.
    bool isAddable = true;
    /// Whether the outliner lists it.
    bool isOutlined = true;
    /// Whether all of an item follows from other items, so that it is neither saved nor checked.
    std::function<bool(const Item&)> isDerived = [](const Item&) { return false; };

    const Parameter* parameter(std::string_view key) const;
    const ChildList* list(std::string_view key) const;
};

/// Defined for each type of item.
template <class T>
const Schema& schemaOf();

/// The nearest to `value`, a number or a point, that the parameter `key` of a `T` allows.
template <class T>
auto clampedFor(std::string_view key, auto value) {
    const Range range = schemaOf<T>().parameter(key)->range;
    return glm::clamp(value, range.low, range.high);
}

/// A cache key over the id and parameters of `item` and, where `deep`, of all the items within it.
std::uint64_t cacheKeyOf(const Item& item, const Schema& schema, bool deep);

} // namespace grandstand
