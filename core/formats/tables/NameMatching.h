#pragma once

#include "core/project/schema/Item.h"

namespace grandstand {

/// `text` in one letter case, one width and one spelling of its accents and spaces, in any script.
std::string folded(const std::string& text);

/// The index of the item called exactly `name` or, failing that, nearly so; or -1.
int indexByName(const ItemList& list, const std::string& name);

} // namespace grandstand
