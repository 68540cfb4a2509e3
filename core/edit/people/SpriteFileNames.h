#pragma once

#include "core/project/items/People.h"

#include <optional>

namespace grandstand {

/// What the name of a sprite's file says, as in "fan_clapping_back_2.png".
struct PictureName {
    explicit PictureName(const std::string& path);

    /// In lower case, between single hyphens, with one at each end.
    std::string words;
    /// The folder and the words that are neither a number, a side nor a density. The frames of one pose share it.
    std::string sequence;
    /// The one that the file's name holds or, where that is only a number, its folder's name.
    std::optional<Pose> pose;
    /// The one that a word such as "cheer" or "idle" suggests.
    std::optional<Pose> likelyPose;
    Side side = Side::Front;
    Density density = Density::Full;

    bool isMask() const { return words.ends_with("-mask-"); }
};

} // namespace grandstand
