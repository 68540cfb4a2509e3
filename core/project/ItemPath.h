#pragma once

#include "core/project/Project.h"
#include "core/project/schema/ItemTitles.h"
#include "core/project/schema/Node.h"

namespace grandstand {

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

} // namespace grandstand
