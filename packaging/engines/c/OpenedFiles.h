#pragma once

#include "core/runtime/pack/PackReader.h"
#include "packaging/engines/c/grandstand.h"

namespace grandstand {

/// What a player keeps so that a game can get the pack's other files later.
struct OpenedFiles {
    /// Null where the game's own callback read the pack.
    std::unique_ptr<PackStorage> storage;
    /// What a message puts before a file's name.
    std::string place;
    PackFileList listed;
    /// Holds the text of `gs_last_error`, after a call about files has failed.
    gs_error error{};
};

} // namespace grandstand
