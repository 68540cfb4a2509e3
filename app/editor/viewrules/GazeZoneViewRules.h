#pragma once

#include "app/editor/tools/ViewRules.h"

namespace grandstand {

const ViewRules& gazeZoneViewRules();

} // namespace grandstand
