#pragma once

#include <set>
#include <string>

namespace grandstand {

/// The names of the files of the pack in `folder`, its manifest included. Empty where there is none.
std::set<std::string> filesOfPackIn(const std::string& folder);

} // namespace grandstand
