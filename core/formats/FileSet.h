#pragma once

#include "core/base/Progress.h"

#include <set>
#include <vector>

namespace grandstand {

/// Plain file names with their bytes. The one that names the others comes last.
using FileSet = std::vector<std::pair<std::string, std::string>>;

/// Writes every file aside, then renames them into `folder` in order. On failure or cancel the folder holds what it
/// held. A file that has its bytes already is left alone, so that engines do not import it again. `earlier` are the
/// files of the export that this replaces: those that it does not have are removed. Any other file that is in the way
/// is an error. Errors name the file.
Result<> replaceFiles(const std::string& folder, const FileSet& files, std::set<std::string> earlier,
                      const Progress& progress = {});

} // namespace grandstand
