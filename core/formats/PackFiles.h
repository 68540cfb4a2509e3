#pragma once

#include "core/base/Error.h"
#include "core/runtime/Pack.h"

#include <map>

namespace grandstand {

/// Every file of a pack by name, the manifest included. The same pack gives the same bytes.
std::map<std::string, std::string> encodePack(const Pack& pack);

/// Writes every file aside, then renames them, the manifest last. It removes the files of an earlier export that are
/// no longer needed, and touches no others.
Result<> writePack(const Pack& pack, const std::string& folder);

/// Whether `path` is a folder or a manifest, as against a project file.
bool isPackPath(const std::string& path);

/// `path` is the folder or its manifest. Without `pictures`, sheets and meshes are checked and left out.
Result<Pack> loadPack(const std::string& path, bool pictures = true);

} // namespace grandstand
