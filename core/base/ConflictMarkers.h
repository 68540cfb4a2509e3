#pragma once

#include "core/base/Error.h"

#include <string_view>

namespace grandstand {

/// Refuses text in which version control has left a conflict marker, and names its line.
Result<> checkForConflicts(std::string_view text);

} // namespace grandstand
