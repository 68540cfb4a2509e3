#pragma once

#include "core/project/Project.h"

namespace grandstand {

inline constexpr int projectVersion = 1;
inline constexpr std::string_view projectFormat = "grandstand-project";

/// JSON with a value a line, so that it diffs and merges well. Paths are written relative to `folder`.
std::string encodeProject(const Project& project, const std::string& folder);

/// Refuses what it does not understand, since saving would lose it. A key that is left out takes its default.
Result<Project> decodeProject(std::string_view text, const std::string& folder);

/// Errors name the file.
Result<> saveProject(const Project& project, const std::string& path);
Result<Project> loadProject(const std::string& path);

} // namespace grandstand
