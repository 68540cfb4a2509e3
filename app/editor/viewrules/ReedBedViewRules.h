#pragma once

#include "app/editor/tools/ViewRules.h"

namespace grandstand {

const ViewRules& reedBedViewRules();

} // namespace grandstand
