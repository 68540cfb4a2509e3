#pragma once

#include "core/project/checks/Problem.h"

namespace grandstand {

/// What is wrong with the authored values themselves. Baking finds what is wrong with the files that they name.
std::vector<Problem> checkProject(const Project& project);

} // namespace grandstand
