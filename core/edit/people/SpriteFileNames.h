#pragma once

#include "core/project/items/People.h"
#include "core/project/items/Pose.h"

#include <optional>
#include <span>

namespace grandstand {

/// What the name of a sprite's file says, as in "fan_clapping_back_2.png" or "fan_clapping_yaw30_elevation20_2.png".
struct PictureName {
    /// The names of `poses` are looked for in it.
    PictureName(const std::string& path, const List<Pose>& poses);

    /// In lower case, between single hyphens, with one at each end.
    std::string words;
    /// The folder and the words that are neither a number, a view nor a density. The frames of one pose share it.
    std::string sequence;
    /// The one that the file's name holds or, where that is only a number, its folder's name. Of several, the longest.
    std::optional<Id> pose;
    /// The one that a word such as "cheer" or "idle" suggests.
    std::optional<Id> likelyPose;
    /// Of its view, in degrees. They may be out of range.
    std::optional<double> yaw;
    std::optional<double> elevation;
    Density density = Density::Full;

    bool isMask() const { return words.ends_with("-mask-"); }
    /// `unnamed`, with the angles that the name gives.
    PictureView viewOr(const PictureView& unnamed) const;
};

/// The name of one file or folder. For several, the words with which all their names begin or, where there are none,
/// the name of the first one's folder.
std::string personNameFor(std::span<const std::string> paths);

/// The pose of pictures that name none: the first whose figure is watching, or else the first.
const Id& plainPoseOf(const List<Pose>& poses);

/// Their names, as "a, b or c".
std::string poseAlternatives(const List<Pose>& poses);

} // namespace grandstand
