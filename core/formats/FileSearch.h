#pragma once

#include <optional>
#include <string>

namespace grandstand {

/// The file that a path written on another machine means, where it names none as it stands. It may differ in letter
/// case or have escapes such as "%20". Of a path on a Windows drive or share, ever shorter ends are sought in `folder`.
/// `named` has forward slashes. Two files that differ only in letter case match neither.
std::optional<std::string> findMisnamedFile(const std::string& named, const std::string& folder);

} // namespace grandstand
