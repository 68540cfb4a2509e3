#pragma once

#include "core/base/Progress.h"
#include "core/project/checks/Problem.h"

// Repairing the links to files that have moved.

namespace grandstand {

/// The path of the file that `problem` is about, where that file does not exist. Otherwise empty.
std::string missingFileOf(const Project& project, const Problem& problem);

/// Puts `found` wherever the project names `missing`. Other missing files that moved in the same way follow.
/// Gives the number of files found, this one included.
std::size_t relinkFiles(Project& project, const std::string& missing, const std::string& found);

/// Has `model`, a placed model or a person, use `found` for its texture called `name`. Its other textures that
/// `problems` tell of are sought in the same folder. Gives the number found, this one included.
std::size_t locateTextures(Project& project, const Id& model, const std::string& name, const std::string& found,
                           std::span<const Problem> problems);

struct Relinked {
    std::size_t found = 0;
    /// For each file that is still missing, its path and why.
    std::vector<std::string> left;
};

/// Seeks every missing file by its name, in any letter case, in `folder` and all below it. Of several, it takes the one
/// whose folders agree furthest with the old path, and none where that is a tie.
Result<Relinked> relinkByFolder(Project& project, const std::string& folder, const Progress& progress = {});

/// Calls `relocate` for each file that the project names, and names what it gives instead.
void relocateFiles(Project& project, const std::function<std::string(const std::string& file, bool isModel)>& relocate);

} // namespace grandstand
