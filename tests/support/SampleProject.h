#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// A ground that bakes in a moment, with the templates' teams, regions, tables and scenario, and these items by id:
/// - stand "main", with blocks "north" (number 2, home, at z = -40) and "south" (number 5, away, at z = 40), each of 3
///   rows of 8 seats;
/// - species "sapling": a bare "trunk" 3 m high, "limb" 2 m along +X from its top, "twig" 1 m along +Z from the limb's
///   middle, and the group "leaves" of 30; planted once as "tree";
/// - cameras "broadcast" and "close", and one person.
Project sampleProject();

/// The mode, region or other item that the templates call `name`.
template <class T>
const T& called(const List<T>& list, const std::string& name) {
    std::size_t index = 0;
    while (list.items().at(index)->name != name) {
        ++index;
    }
    return list[index];
}

} // namespace grandstand
