#pragma once

#include "core/project/schema/Schema.h"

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

    /// Whether the item has a flag called `key`, and that is set.
    bool hasFlagSet(std::string_view key) const {
        const Parameter* flag = schema->parameter(key);
        return flag != nullptr && flag->get(*item) == Value(true);
    }
};

/// From the project down to an item. It points into one snapshot.
using Path = std::vector<Node>;

/// The item that holds the last one of `path`.
inline const Item& ownerOf(const Path& path) {
    return *path[path.size() - 2].item;
}

/// The `extraParameters` of the last item of `path`.
std::vector<Parameter> extraParametersOf(const Path& path);

/// The list that a reference parameter of the item at `path` points into.
const ItemList& targetsOf(const Path& path, const Parameter& reference);

} // namespace grandstand
