#pragma once

#include "core/project/Project.h"

namespace grandstand {

inline constexpr int projectVersion = 1;
inline constexpr std::int64_t maxProjectBytes = std::int64_t{256} << 20;
inline constexpr std::string_view projectFormat = "grandstand-project";

/// JSON with a value a line, so that it diffs and merges well. Paths are written relative to `folder`.
std::string encodeProject(const Project& project, const std::string& folder);

/// Refuses what it does not understand, since saving would lose it. A key that is left out takes its default.
Result<Project> decodeProject(std::string_view text, const std::string& folder);

/// Errors name the file.
Result<> saveProject(const Project& project, const std::string& path);
Result<Project> loadProject(const std::string& path);

/// Tells one content of a project file from another, whatever its date. 0 where it cannot be read.
std::uint64_t revisionOf(const std::string& path);

/// Loads, edits and saves, unless another program has changed the file in the meantime.
Result<> editProjectFile(const std::string& path, const std::function<Result<Project>(Project)>& edit);

} // namespace grandstand
