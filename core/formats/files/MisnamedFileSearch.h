#pragma once

#include <optional>
#include <string>

namespace grandstand {

/// What a search takes where several names differ only in letter case.
enum class OnTie { Nothing, First };

/// The absolute path of the file at `path` from `folder`, in whatever letter case it has. `path` has forward slashes.
std::optional<std::string> findInAnyCase(const std::string& folder, const std::string& path, OnTie onTie);

/// The file that a path written on another machine means, where it names none as it stands. It may differ in letter
/// case or have escapes such as "%20". Of a path on a Windows drive or share, ever shorter ends are sought in `folder`.
/// `named` has forward slashes. Two files that differ only in letter case match neither.
std::optional<std::string> findMisnamedFile(const std::string& named, const std::string& folder);

} // namespace grandstand
