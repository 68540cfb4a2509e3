#pragma once

#include "core/project/Checks.h"

// Repairing the links to files that have moved.

namespace grandstand {

/// The path of the file that `problem` is about, where that file does not exist. Otherwise empty.
std::string missingFileOf(const Project& project, const Problem& problem);

/// Puts `found` wherever the project names `missing`. Other missing files that moved in the same way follow.
/// Gives the number of files found, this one included.
std::size_t relinkFiles(Project& project, const std::string& missing, const std::string& found);

} // namespace grandstand
