#pragma once

#include "core/base/Error.h"
#include "core/runtime/Pack.h"

#include <functional>

namespace grandstand {

/// How the reader gets at a pack's files. The runtime decodes neither PNG nor GLB, since every engine has its own
/// loaders; without the decoders those files are checked against their checksums, and their contents left out.
struct PackSource {
    std::function<Result<std::string>(const std::string& fileName)> read;
    std::function<Result<Image>(std::string_view bytes)> decodeImage;
    std::function<Result<Scene>(std::string_view bytes)> decodeScene;
};

/// Trusts nothing: a pack that it returns can be evaluated with no further checks.
Result<Pack> readPack(const PackSource& source);

/// Whether `name` is a plain file name, which cannot leave the pack's folder.
bool isPackFileName(std::string_view name);

} // namespace grandstand
