#pragma once

#include "core/project/Project.h"

// Opening a project: reading it, growing the branches that files leave out, and refusing it if it is over a limit.

namespace grandstand {

/// From the text of a project file, whose paths are relative to `folder`.
Result<Project> decodeProject(std::string_view text, const std::string& folder);

/// Errors name the file.
Result<Project> loadProject(const std::string& path);

/// Loads, edits and saves, after any other command that is doing so. Fails if a program that takes no lock has changed
/// the file in the meantime.
Result<> editProjectFile(const std::string& path, const std::function<Result<Project>(Project)>& edit);

} // namespace grandstand
