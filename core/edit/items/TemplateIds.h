#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// The id of the item that templates call `name`, the same every time.
Id templateId(const std::string& kind, std::string_view name);

/// That id, unless something in `project` has it.
Id spareId(const Project& project, const std::string& kind, std::string_view name);

} // namespace grandstand
