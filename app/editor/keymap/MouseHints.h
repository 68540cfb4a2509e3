#pragma once

#include "app/editor/keymap/KeymapPresets.h"

namespace grandstand {

/// How to move a 3D view, briefly enough to follow a tool's hint in the status bar.
QString viewHint(const KeymapPreset& preset);

/// Likewise for the plan.
QString planHint(const KeymapPreset& preset);

/// One sentence that names a drag for every motion.
QString mouseSummary(const KeymapPreset& preset);

} // namespace grandstand
