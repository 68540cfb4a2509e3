#pragma once

#include "core/project/schema/Item.h"

namespace grandstand {

/// `values` under the id and the name of `identity`. A designated initialiser cannot give those itself.
template <class T>
T withIdAndName(const Item& identity, T values) {
    static_cast<Item&>(values) = identity;
    return values;
}

} // namespace grandstand
