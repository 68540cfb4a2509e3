#pragma once

#include "core/characters/rig/RiggedModel.h"
#include "core/project/items/Pose.h"

namespace grandstand {

/// Reads the names of a character's clips. Case, separators, numbers and prefixes such as "Armature|Man_" do not count.
/// Each answer lists clips by their indices, with the plainest name first.
class ClipNames {
public:
    explicit ClipNames(std::span<const AnimationClip> clips);

    /// Those that have the pose's own name or id.
    std::vector<int> namedAfter(const Pose& pose) const;
    /// Those whose names speak of `figure`, and of nothing that spectators do not do, such as fighting or walking.
    std::vector<int> suggesting(BuiltInPose figure, bool isSeated) const;
    /// All whose names speak of nothing that spectators do not do.
    std::vector<int> peaceful() const;

private:
    /// By clip, in lower case.
    std::vector<std::vector<std::string>> m_words;
};

} // namespace grandstand
