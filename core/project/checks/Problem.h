#pragma once

#include "core/project/Project.h"

namespace grandstand {

struct Problem {
    enum class Severity { Warning, Error };

    Severity severity = Severity::Warning;
    std::string message;
    /// The item at fault.
    Id item;
    /// Both empty where there is no quick fix. The fix is for the project in which the problem was found.
    std::string fixLabel;
    std::function<void(Project&)> fix;
    /// `item` is a model whose seats must be found again.
    bool needsReload = false;
    /// The name of a texture that `item`, a model, lacks.
    std::string unreadTexture;
    /// Set where an export would hold a placeholder, or seats that are out of date. It is the same for as long as the
    /// same file is at fault in the same way.
    std::string missing;
    /// The items that share the fault with `item`.
    std::vector<Id> otherItems;
    /// Where the seats at fault are, if the problem is about some of their blocks' seats.
    std::vector<glm::vec3> seats;
};

using Problems = std::vector<Problem>;

} // namespace grandstand
