#pragma once

#include "core/project/Project.h"

#include <optional>

// The mode and the rule that raise a card display.

namespace grandstand {

/// Of the modes that raise the cards, the one called "display" or else the last. Where there is none, it is added with
/// its poses and a rule that starts it at each kick-off.
Result<Id> ensureDisplayMode(Project& project);

/// The standard event that alone starts `mode`, if there is just one.
std::optional<EventKind> cueOf(const Project& project, const Id& mode);

/// Makes `event` the one rule that starts `mode`, and lets the mode outrank any other that the event starts.
void setCue(Project& project, const Id& mode, EventKind event);

} // namespace grandstand
