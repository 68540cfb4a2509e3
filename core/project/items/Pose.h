#pragma once

#include "core/project/items/BuiltInPose.h"
#include "core/project/schema/Schema.h"

namespace grandstand {

/// A column of the texture address table, which people's pictures refer to.
struct Pose : Item {
    /// What built-in people show in this pose, and what people with no pictures of it fall back to.
    BuiltInPose figure = BuiltInPose::Watching;
};

/// A pose for each `BuiltInPose`, in its order, with `builtInPoseNames` as both ids and names.
List<Pose> standardPoses();

/// The first of `poses` with this figure, or else the first of all.
const Pose& poseShowing(const List<Pose>& poses, BuiltInPose figure);

template <>
const Schema& schemaOf<Pose>();

} // namespace grandstand
