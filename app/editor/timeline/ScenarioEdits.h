#pragma once

#include "app/editor/document/Workspace.h"

class QMenu;

// Edits to the scenario that plays. Each is one undo step.

namespace grandstand {

/// Null for a pack, and for a project without scenarios.
const Scenario* playedScenario(const Workspace& workspace);

/// Selects the new event. A project without scenarios gets one.
bool scriptEvent(Workspace& workspace, double time, EventKind kind, TeamSide team);

/// Scripts it for the present moment, and plays on.
void fireEvent(Workspace& workspace, EventKind kind, TeamSide team);

/// Offers the events that suit the sport, each to be scripted at `time`.
void addEventChoices(QMenu& menu, Workspace& workspace, double time);

/// Adds a scenario from a log, and tells the score and what was left out. Does nothing where `path` is empty.
void importLog(Workspace& workspace, const QString& path);

} // namespace grandstand
