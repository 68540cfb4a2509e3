#pragma once

#include "core/project/ItemPath.h"
#include "core/spatial/GroundSurface.h"

#include <span>

// Moving, turning and resizing what stands on the ground.

namespace grandstand {

/// A turn about `pivot`, in degrees of yaw, and then a shift.
struct Motion {
    glm::dvec3 shift{0};
    double turn = 0;
    glm::dvec2 pivot{0};
};

/// Each block that `ids` name, themselves or by their stand, once and in the project's order.
std::vector<const Block*> blocksAmong(const Project& project, std::span<const Id> ids);

/// Likewise, without those that are hidden or locked.
std::vector<const Block*> freeBlocksAmong(const Project& project, std::span<const Id> ids);

/// Moves the free blocks, the trees and the gaze zones among `ids`, in the world.
/// Fails where one would leave the world.
Result<> moveItems(Project& project, std::span<const Id> ids, const Motion& motion);

/// Puts the trees and reed patches that have moved on the level since `before` as far above the ground as they were.
/// One that was given another height keeps it.
void keepPlantsOnGround(Project& project, const Project& before, const GroundSurface& ground);

/// Takes the cameras from where the field `was` to its present centre, heading and level.
void followField(Project& project, const Field& was);

/// Takes the seats that were found on a model from where it `was` to its present offset and yaw. A field that those
/// seats surround goes with them.
Result<> followModel(Project& project, const PlacedModel& was);

/// Gives a built block another width by moving its left or its right side. Its paint stays where it was.
void setWidth(Block& block, double width, bool movingLeft);

/// Bends a built block through `curve` degrees between the same front corners.
void setCurve(Block& block, double curve);

/// The axis of field space that a mirror reverses: X swaps the ends, and Z the sides.
enum class Mirror { X, Z };

/// Reflects a block through the field's centre line, with its paint. Its card display, which would read backwards,
/// goes.
void mirror(Block& block, Mirror axis, const FieldFrame& field = {});

/// To the millimetre or the thousandth of a degree, so that values stay readable.
double tidy(double value);
glm::dvec3 tidy(glm::dvec3 point);

} // namespace grandstand
