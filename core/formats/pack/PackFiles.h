#pragma once

#include "core/base/Error.h"
#include "core/formats/OverwriteGuard.h"
#include "core/formats/files/AtomicReplace.h"
#include "core/runtime/pack/Pack.h"

#include <map>

namespace grandstand {

/// Every file of a pack by name, the manifest included. The same pack gives the same bytes.
std::map<std::string, std::string> encodePack(const Pack& pack);

/// Likewise, with the manifest last. It lists the `extra` files too, which makes them the pack's own.
Result<FileSet> encodePack(const Pack& pack, const FileSet& extra, const Progress& progress);

/// Replaces any earlier export as `replaceFiles` does, and makes the folder if need be.
Result<> writePack(const Pack& pack, const std::string& folder, const FileSet& extra = {},
                   const OverwriteGuard& guard = {}, const Progress& progress = {});

/// Writes the same files as one ZIP archive, in one step, and makes its folder if need be. It replaces only an earlier
/// pack, and leaves that alone if it has the same bytes.
Result<> writePackArchive(const Pack& pack, const std::string& path, const OverwriteGuard& guard = {},
                          const Progress& progress = {});

/// Whether `path` is a folder, a manifest or an archive, as against a project file.
bool isPackPath(const std::string& path);

/// `path` is the archive, the folder or its manifest. Without `pictures`, atlases and meshes are checked and left out.
Result<Pack> loadPack(const std::string& path, bool pictures = true);

} // namespace grandstand
