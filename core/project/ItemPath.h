#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// An item with its description, and its place in the item that holds it.
struct Node {
    const Item* item = nullptr;
    const Schema* schema = nullptr;
    /// Null for the project itself.
    const ChildList* list = nullptr;
    std::size_t index = 0;

    /// The item, where it is a `T`.
    template <class T>
    const T* as() const {
        return schema == &schemaOf<T>() ? static_cast<const T*>(item) : nullptr;
    }
};

/// From the project down to an item. It points into one snapshot.
using Path = std::vector<Node>;

/// Calls `visit` for every item, parents first.
void forEachItem(const Project& project, const std::function<void(const Path&)>& visit);

/// Empty where there is no such item.
Path pathTo(const Project& project, const Id& id);

template <class T>
const T* findItem(const Project& project, const Id& id) {
    const Path path = pathTo(project, id);
    return path.empty() ? nullptr : path.back().as<T>();
}

/// The item, which must exist, parted from every snapshot so that it may be changed.
Item& editItem(Project& project, const Id& id);

template <class T>
T& edit(Project& project, const Id& id) {
    return static_cast<T&>(editItem(project, id));
}

/// The list that a reference parameter of the item at `path` points into.
const ItemList& targetsOf(const Path& path, const Parameter& reference);

/// The item's name or, for a type that has none, a few words from its first values.
std::string titleOf(const Path& path);

/// Such as `block "N 3"`, for messages.
std::string mention(const Path& path);

/// A value as a table shows it: numbers with a point, and references by name.
std::string textOf(const Path& path, const Parameter& parameter);

} // namespace grandstand
