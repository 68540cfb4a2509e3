#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// Whether two projects agree in every value, and in all else that a file stores of them.
bool sameProject(const Project& first, const Project& second);

} // namespace grandstand
