#pragma once

#include "core/base/Error.h"
#include "core/runtime/pack/Pack.h"

#include <exception>

namespace grandstand {

/// Checks every count, index and divisor that evaluating or drawing `pack` relies on. An error begins with the
/// manifest's key, as a JSON pointer, and counts records from 0.
Result<> validatePack(const Pack& pack);

/// What a JSON parser's exception says, without its code number.
std::string jsonComplaint(const std::exception& error);

} // namespace grandstand
