#pragma once

#include <set>
#include <string>
#include <string_view>

namespace grandstand {

inline constexpr std::string_view archiveExtension = "gspack";

/// The names of the files of the pack in `folder`, its manifest included. Empty where there is none.
std::set<std::string> filesOfPackIn(const std::string& folder);

/// Whether the file at `path` is a pack in one file, of any version, or the start of one that an export wrote.
bool isPackArchive(const std::string& path);

} // namespace grandstand
