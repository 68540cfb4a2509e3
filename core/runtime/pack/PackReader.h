#pragma once

#include "core/base/Error.h"
#include "core/runtime/pack/Pack.h"

#include <functional>

namespace grandstand {

inline constexpr std::int64_t maxPackFileBytes = std::int64_t{2047} << 20;

/// How the reader gets at a pack's files. The runtime decodes neither PNG nor GLB, since every engine has its own
/// loaders; without the decoders those files are checked against their checksums, and their contents left out.
struct PackSource {
    std::function<Result<std::string>(const std::string& fileName)> read;
    std::function<Result<Image>(std::string_view bytes)> decodeImage;
    std::function<Result<Scene>(std::string_view bytes)> decodeScene;
    /// For a game that loads those files itself: each atlas then has its sizes and the names of its files but no
    /// texels, and each mesh is one empty piece named after its file.
    bool outlinesOnly = false;
};

/// Trusts nothing: a pack that it returns can be evaluated with no further checks.
Result<Pack> readPack(const PackSource& source);

/// Whether `name` is a plain file name, which cannot leave the pack's folder.
bool isPackFileName(std::string_view name);

} // namespace grandstand
