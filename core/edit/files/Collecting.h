#pragma once

#include "core/base/Progress.h"
#include "core/project/Project.h"

namespace grandstand {

struct Collected {
    /// Names the copies.
    Project project;
    std::size_t copies = 0;
};

/// Copies every file that `project` needs from outside `folder` into new folders under `folder`/assets, with the
/// models' own materials and buffers. A texture that would not move with its model goes to `collectedPathOf` it.
/// It replaces nothing, and on failure leaves nothing.
Result<Collected> collectFiles(const Project& project, const std::string& folder, const Progress& progress = {});

} // namespace grandstand
