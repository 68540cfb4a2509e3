#pragma once

#include "core/base/Progress.h"

#include <chrono>
#include <memory>

class QLockFile;

namespace grandstand {

/// Makes other Grandstand programs wait, for as long as it lives. The lock of a program that was killed does not count.
using FileLock = std::shared_ptr<QLockFile>;

/// Long enough for a queue of commands on a build server.
inline constexpr std::chrono::seconds commandPatience{600};

/// Locks the file at `path`, by whatever link it is named, with a hidden file beside it. Where that cannot be made it
/// succeeds, since the write that follows fails and gives the cause. Errors name the file.
Result<FileLock> lockFile(const std::string& path, std::chrono::seconds patience = commandPatience,
                          const Progress& progress = {});

} // namespace grandstand
