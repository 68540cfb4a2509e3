#pragma once

#include "app/editor/tools/ViewRules.h"

namespace grandstand {

/// Marks the place of the selected event of a scenario, and lets it be dragged.
const ViewRules& scriptedEventViewRules();

} // namespace grandstand
