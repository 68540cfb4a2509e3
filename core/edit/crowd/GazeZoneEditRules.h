#pragma once

#include "core/edit/items/ItemRules.h"

namespace grandstand {

/// A gaze zone lies in field space, and moves there.
const ItemRules& gazeZoneRules();

} // namespace grandstand
