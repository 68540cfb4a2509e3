#pragma once

#include "core/base/Error.h"
#include "core/edit/models/SeatingReport.h"
#include "core/project/Project.h"

#include <vector>

// Putting found or imported stands into a project, and giving them and their blocks ids, names and numbers.

namespace grandstand {

/// A stand that has the id of one of the project's replaces the listed blocks of that one. One with another id has
/// returned, and goes back after the stand before it.
Result<SeatingReport> addStands(Project& project, std::vector<Stand> stands, int firstNumber);

} // namespace grandstand
