#pragma once

#include "app/editor/plan/PlanSpace.h"
#include "core/project/Navigation.h"

#include <QPolygonF>
#include <QRectF>

namespace grandstand {

QPolygonF outlineOf(const Block& block);
QRectF areaOf(const GazeZone& zone);
/// The radius of the disc that stands for a tree.
double crownOf(const Tree& tree);
/// Upper tiers come after the blocks that they overhang.
std::vector<const Block*> blocksFromLowest(const Project& project);
/// Whether the plan shows the gaze zones, which would otherwise hide the pitch.
bool showsZones(const Path& selection);
/// What lies on top at `place`, or none.
Id itemAt(const Path& selection, glm::dvec2 place);
/// The field and the stands, and the trees too if asked.
QRectF extentOf(const Project& project, bool trees);

/// A point of the selected item that can be dragged alone, such as a camera's target.
struct PlanHandle {
    const Parameter* parameter = nullptr;
    glm::dvec2 place{0};
};

std::vector<PlanHandle> handlesOf(const Node& node);

} // namespace grandstand
