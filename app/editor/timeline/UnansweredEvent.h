#pragma once

#include "app/editor/document/Workspace.h"

namespace grandstand {

/// For an event that has just been scripted. Once the match is baked with it, says why if no region answers it.
void tellIfUnanswered(Workspace& workspace, double time, const EventReference& event, TeamSide team);

} // namespace grandstand
