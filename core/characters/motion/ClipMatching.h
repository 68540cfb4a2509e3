#pragma once

#include "core/characters/Character.h"
#include "core/project/items/People.h"

namespace grandstand {

/// In seconds. A longer clip is cut short, since every frame of it costs memory.
inline constexpr double longestLoop = 8;

/// What a character plays in one of the project's poses.
struct MatchedClip {
    /// Of its own clip or else the built-in one, as `PoseLoop::name`.
    std::string name;
    /// Which of the model's clips it is, or -1 for a built-in one.
    int clip = -1;
    /// The part that loops, in seconds.
    double from = 0;
    double to = 0;
    /// Which of the model's clips the upper body plays while seated, or -1.
    int seatedClip = -1;

    bool isOwn() const { return clip >= 0; }
    bool operator==(const MatchedClip&) const = default;
};

/// For each of `poses`. One of `chosen` holds unless the model lacks its clip. Otherwise a clip is taken if it has the
/// pose's name, or if its name suggests the pose's figure and it looks like that. A gesture loses its lead-in and
/// lead-out. A rig that is not a humanoid plays its idle or its first clip where none is taken, and with no clips one
/// called "still".
std::vector<MatchedClip> matchClips(const Character& character, const List<Pose>& poses, const List<PoseClip>& chosen);

} // namespace grandstand
