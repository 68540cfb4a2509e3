#pragma once

#include "core/base/Progress.h"

#include <map>
#include <set>
#include <vector>

namespace grandstand {

/// Plain file names with their bytes. The one that names the others comes last.
using FileSet = std::vector<std::pair<std::string, std::string>>;

/// Keeps a set readable while its files are replaced one by one, in case the program is killed. It is told the second
/// name that each old file has for that time, or an empty one for a file that is new, and gives what the set's last
/// file must then hold.
using Interim = std::function<std::string(const std::map<std::string, std::string>& secondNames)>;

/// Writes every file aside, then renames them into `folder` in order. On failure or cancel the folder holds what it
/// held. A file that has its bytes already is left alone, so that engines do not import it again. `earlier` are the
/// files of the export that this replaces: those that it does not have are removed. Any other file that is in the way
/// is an error. Errors name the file.
Result<> replaceFiles(const std::string& folder, const FileSet& files, std::set<std::string> earlier,
                      const Progress& progress = {}, const Interim& interim = {});

} // namespace grandstand
