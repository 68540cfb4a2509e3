#pragma once

#include "core/runtime/pack/Pack.h"

namespace grandstand {

/// A pack's reference.json: a short match, and what the runtime makes of it for some seats, leaves and trees.
/// It leaves out values that lie so near a step that rounding could take another port across it.
std::string encodeReference(const Pack& pack);

} // namespace grandstand
