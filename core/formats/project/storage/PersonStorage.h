#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

/// Leaves out what only a character needs, for a person who has never been one.
const ItemStorage& personStorage();

} // namespace grandstand
