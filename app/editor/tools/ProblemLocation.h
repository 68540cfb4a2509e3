#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/tools/OverlayPainter.h"
#include "app/editor/tools/Picker.h"

// Where the cause of `Workspace::selectedProblem` is, and how the views show it.

namespace grandstand {

struct ProblemLocation {
    /// Empty for a cause that has no place, such as a mode.
    Bounds bounds;
    /// The middle of each spectator or item at fault.
    std::vector<glm::vec3> points;
    /// The level direction in which their front lies. It is short where they face many ways.
    glm::vec3 front{0};
};

ProblemLocation locationOfSelectedProblem(const Workspace& workspace);

/// Frames `place` from its front or, where stands or models are in the way, from the side that shows the most of it.
View clearestViewOf(const ProblemLocation& place, const Picker& picker);

/// Rings the seats at fault. Nothing hides the rings, since such seats may be buried.
void drawSeatsAtFault(const OverlayPainter& overlay, const SelectedProblem& problem);

} // namespace grandstand
