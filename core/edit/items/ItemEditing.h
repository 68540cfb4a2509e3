#pragma once

#include "core/project/ItemPath.h"

// Adding, copying, changing and removing items of any type. What is special about a type is in its `ItemRules`.

namespace grandstand {

/// Adds an item that is usable as it comes to a list of `owner`: named, and with the references that it cannot do
/// without.
Result<Id> addItem(Project& project, const Id& owner, std::string_view listKey);

/// Likewise with what it needs in order to be seen, such as a block for a stand. Gives the item to select.
Result<Id> addItemWithCompanions(Project& project, const Id& owner, std::string_view listKey);

/// Adds a copy of `item`, which may come from another project, to the end of a list of `owner`. It and all within it
/// get new ids, and it gets a name of its own.
Result<Id> insertCopy(Project& project, const Id& owner, const ChildList& list, const Item& item);

/// Copies an item and all within it under new ids. A block's copy stands beside it, and a branch's is turned
/// aside with its twigs.
Result<Id> duplicateItem(Project& project, const Id& id);

/// Also removes what cannot outlive the item, such as a mode's rules or a branch's twigs, and clears other references
/// to it. A grown branch leaves a cut.
void removeItem(Project& project, const Id& id);
void removeItems(Project& project, std::span<const Id> ids);

/// Whether the artist may delete these items. Locked blocks are refused.
Result<> checkRemovable(const Project& project, std::span<const Id> ids);

/// Refuses a value out of range, and a name that tables could not tell from another.
Result<> setParameter(Project& project, const Id& id, const Parameter& parameter, const Value& value);

/// Likewise for several items of one type. `change` is given each one's value.
Result<> changeParameter(Project& project, std::span<const Id> ids, const Parameter& parameter,
                         const std::function<Value(Value)>& change);

/// Whether a list of `owner` can take another item.
Result<> checkRoom(const ChildList& list, const Item& owner);

} // namespace grandstand
