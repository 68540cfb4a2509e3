#pragma once

#include "core/base/Error.h"
#include "core/runtime/pack/PackReader.h"

namespace grandstand {

/// Checks that a pack's constant tables are those that the rest of it implies, so that it plays here as it does in a
/// port. No number of theirs is used for anything else. The pack must have been read with its atlases.
Result<> validateTables(const ListedPack& listed);

} // namespace grandstand
