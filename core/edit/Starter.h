#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// The id of the item that templates call `name`, the same every time.
Id templateId(const std::string& kind, std::string_view name);

/// The first mode that raises the card display. Where there is none, it is added with its poses and a rule that
/// starts it at each kick-off.
Result<Id> ensureDisplayMode(Project& project);

/// A pitch with no stands, and all that any ground starts from: teams, regions, tables, people, zones and a scenario.
Project starterProject();

} // namespace grandstand
