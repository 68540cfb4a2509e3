#pragma once

#include "core/base/Error.h"
#include "core/runtime/pack/ConstantTables.h"
#include "core/runtime/pack/Pack.h"
#include "core/runtime/pack/PackStorage.h"

#include <functional>
#include <map>
#include <optional>

namespace grandstand {

/// How the reader gets at a pack's files. The runtime decodes neither PNG nor GLB, since every engine has its own
/// loaders; without the decoders those files are checked against their checksums, and their contents left out.
struct PackSource {
    std::function<Result<std::string>(const std::string& fileName)> read;
    std::function<Result<Image>(std::string_view bytes)> decodeImage;
    std::function<Result<Scene>(std::string_view bytes)> decodeScene;
    /// Optional. It lets the reader refuse a file of the wrong size without reading it.
    std::function<Result<FileEntry>(const std::string& fileName)> entryOf;
    /// For a game that loads pictures and meshes itself. Those files, the reference values and the players' tracks are
    /// not read, and may be absent. Each atlas then has the names of its files and empty images, and each mesh is one
    /// empty piece named after its file.
    bool recordsOnly = false;
    /// With `recordsOnly`, the characters' vertices, triangles and bones are left empty too, unless this is set.
    bool needsCharacterMeshes = false;
};

/// Reads through `storage`, which must outlive it.
PackSource sourceOf(PackStorage& storage);

/// The manifest and every file that it names, as it lists them.
using PackFileList = std::map<std::string, FileEntry, std::less<>>;

struct ListedPack {
    Pack pack;
    PackFileList files;
    /// As they were read, for `validateTables`. A version 1 pack has none.
    std::optional<ConstantTables> tables;
};

/// Trusts nothing: a pack that it returns can be evaluated with no further checks.
Result<Pack> readPack(const PackSource& source);
Result<ListedPack> readListedPack(const PackSource& source);

/// Whether `name` is a plain file name, which cannot leave the pack's folder.
bool isPackFileName(std::string_view name);

} // namespace grandstand
