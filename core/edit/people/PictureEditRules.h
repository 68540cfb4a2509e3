#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// The rows of a sheet of poses keep their poses, and the sheet stays for as long as one of those does.
const ItemRules& pictureRules();

} // namespace grandstand
