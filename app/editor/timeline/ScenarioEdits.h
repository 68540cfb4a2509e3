#pragma once

#include "app/editor/document/Workspace.h"
#include "core/runtime/drawing/View.h"

class QMenu;

// Edits to the scenario that plays. Each is one undo step.

namespace grandstand {

/// Null for a pack, and for a project without scenarios.
const Scenario* playedScenario(const Workspace& workspace);

// These select the new event. A project without scenarios gets one.

/// Scripts it for the present moment, and plays on. If it sets off a wave, that starts in `view`.
void fireEvent(Workspace& workspace, const EventReference& event, TeamSide team, const View& view);

/// Offers the custom events and a new one, each to be fired.
void addFiringChoices(QMenu& menu, Workspace& workspace, const View& view);

/// Offers the events that suit the sport, the custom ones and a new one, each to be scripted at `time`.
void addEventChoices(QMenu& menu, Workspace& workspace, double time);

/// Adds a scenario from a log, and tells the score and what was left out. Does nothing where `path` is empty.
void importLog(Workspace& workspace, const QString& path);

} // namespace grandstand
