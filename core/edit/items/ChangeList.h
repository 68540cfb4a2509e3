#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// How the items and parameters of `after` differ from those of `before`, a line for each change, such as
/// `changed mode "goal": period from 0.5 to 0.4`. A line begins with "added", "changed", "removed" or "reordered".
std::vector<std::string> listChanges(const Project& before, const Project& after);

} // namespace grandstand
