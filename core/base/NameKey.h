#pragma once

#include <string>
#include <string_view>

namespace grandstand {

/// A key under which to look a name up. It is equal for two names exactly where `sameName` holds.
std::string nameKeyOf(std::string_view name);

} // namespace grandstand
