#pragma once

#include "core/edit/people/SpriteSheets.h"
#include "core/project/Project.h"

#include <map>
#include <optional>

// Bringing pictures of people into a project. On failure nothing has changed, and the error names the file.

namespace grandstand {

/// The share of a person who has just been imported: enough to be found in the preview at a glance.
inline constexpr double noticeableShare = 3;

/// The frames of one pose, whose file names do not say which pose it is.
struct UnknownPose {
    /// Their `PictureName::sequence`.
    std::string sequence;
    std::string firstFile;
    std::size_t frames = 0;
    /// No other pictures of the person have it, or have it as their suggestion.
    std::optional<Id> suggestion;
};

/// For each sequence, its pose. One with no pose is left out.
using PoseChoices = std::map<std::string, std::optional<Id>>;

/// The sequences among `paths` for which `addPictures` needs a choice, since they would otherwise play as frames of a
/// pose that other pictures show. A lone one needs none where it is plainly the watching pose.
std::vector<UnknownPose> unknownPosesAmong(const Project& project, const Id& person,
                                           std::span<const std::string> paths);

/// The first of the files that `addPictures` would make pictures of. Empty where there is none.
std::string firstPictureAmong(std::span<const std::string> paths);

/// Adds images, and the images in folders, as pictures of `person` or, where that is empty, of a new person.
/// File names may say more: "fan_clapping_left_2.png" is a frame of that pose from the left, and a name that ends in
/// "mask" is the mask of the picture without that ending. `pose` is for those that name none. Without it, each of the
/// `unknownPosesAmong` them must be in `choices`. Each image is cut by `grid`.
Result<Id> addPictures(Project& project, Id person, std::span<const std::string> paths,
                       const std::optional<Id>& pose = {}, const PoseChoices& choices = {}, const SheetGrid& grid = {});

} // namespace grandstand
