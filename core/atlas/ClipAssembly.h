#pragma once

#include "core/project/items/People.h"
#include "core/project/items/Pose.h"
#include "core/runtime/pack/Pack.h"

#include <compare>
#include <map>

// Makes a clip for every pose and density from the few that an artist has drawn.

namespace grandstand {

/// What a run of frames shows. Sprites are numbered in this order: by pose, by density, and then the front, the back
/// and the other views.
struct DrawnView {
    /// An index into the project's poses.
    int pose = 0;
    Density density = Density::Full;
    PictureView view;

    std::partial_ordering operator<=>(const DrawnView& other) const;
    bool operator==(const DrawnView&) const = default;
};

/// The frames of each view that has been drawn. Their angles do not count.
using DrawnViews = std::map<DrawnView, Pack::ClipView>;

/// The clips of a person, by `Pack::clipIndex`. Each has a front view first and a back view second, and a view on one
/// side is mirrored to the other unless that is drawn too. What is missing falls back, in the end to `firstPicture`.
std::vector<Pack::Clip> assembleClips(const DrawnViews& drawn, const DrawnView& firstPicture, const List<Pose>& poses);

} // namespace grandstand
