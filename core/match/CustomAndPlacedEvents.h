#pragma once

#include "core/project/items/Scenario.h"

// What a script tells the crowd alone. It is added to a match once that has been played, so it cannot change the play.

namespace grandstand {

List<ScriptedEvent> withoutCustomEvents(List<ScriptedEvent> script);

/// Adds the custom events of `script` to a match that was played without them, and gives each event that has a place
/// that place. Those scripted for after `latest` happen then.
void addCustomEventsAndPlaces(MatchRecording& match, const List<ScriptedEvent>& script,
                              const List<CustomEvent>& customEvents, double latest);

} // namespace grandstand
