#pragma once

#include "core/project/Project.h"

#include <set>

namespace grandstand {

/// Says which files an output must not replace, by whatever path or link they are named. Errors name the file.
class OverwriteGuard {
public:
    OverwriteGuard() = default;
    /// `alsoRead` are the files that baking `project` reads, which include those that its models name.
    explicit OverwriteGuard(const Project& project, const std::set<std::string>& alsoRead);

    /// Refuses a file that the project reads, even one that is missing.
    Result<> checkNotInput(const std::string& path) const;
    /// Also refuses any project, and a read-only file.
    Result<> checkPackFile(const std::string& path) const;
    /// As `checkPackFile`, and refuses anything at `path` but an empty file or a pack in one file.
    Result<> checkArchive(const std::string& path) const;
    /// As `checkPackFile`, and refuses a file that is a pack or belongs to one.
    Result<> check(const std::string& path) const;

private:
    /// As `realPath` gives them.
    std::set<std::string> m_inputs;
};

} // namespace grandstand
