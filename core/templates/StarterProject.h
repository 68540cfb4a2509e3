#pragma once

#include "core/project/Project.h"

namespace grandstand {

/// A pitch with no stands, and all that any ground starts from: teams, regions, tables, people, zones and a scenario.
Project starterProject();

} // namespace grandstand
