#pragma once

#include "core/runtime/pack/ConstantTables.h"
#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// The shaders' tables come from the same functions as those of the batches that the preview draws.
ConstantTables constantTablesOf(const Pack& pack);

} // namespace grandstand
