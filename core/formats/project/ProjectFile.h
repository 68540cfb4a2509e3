#pragma once

#include "core/project/Project.h"

namespace grandstand {

inline constexpr int projectVersion = 2;
inline constexpr std::int64_t maxProjectBytes = std::int64_t{256} << 20;
inline constexpr std::string_view projectFormat = "grandstand-project";

/// JSON with a value a line, so that it diffs and merges well. Paths are written relative to `folder`.
std::string encodeProject(const Project& project, const std::string& folder);

/// The project as it is stored: its branches are not grown, and its totals are not checked. `decodeProject` does both.
/// Refuses what it does not understand, since saving would lose it. A key that is left out takes its default.
/// `linkedFolder` is the folder as the file was named, where that was by way of a link.
Result<Project> parseProject(std::string_view text, const std::string& folder, const std::string& linkedFolder = {});

/// Errors name the file.
Result<> saveProject(const Project& project, const std::string& path);

/// `parseProject` for a file, which errors name.
Result<Project> readProjectFile(const std::string& path);

/// Whether `path` has a project's extension, or holds a project under another.
bool isProjectFile(const std::string& path);

/// Tells one content of a project file from another, whatever its date. 0 where it cannot be read.
std::uint64_t revisionOf(const std::string& path);

} // namespace grandstand
