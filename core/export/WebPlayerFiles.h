#pragma once

#include "core/base/Error.h"
#include "core/formats/files/AtomicReplace.h"

namespace grandstand {

/// Why there can be no web preview, where the programs were built without the player. Needs a `QCoreApplication`.
Result<> checkWebPlayer();

/// The page and the scripts that a web preview adds to a pack.
Result<FileSet> webPlayerFiles();

} // namespace grandstand
