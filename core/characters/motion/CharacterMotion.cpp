#include "core/characters/motion/CharacterMotion.h"

namespace grandstand {

CharacterMotion motionOf(const Character& character, const List<Pose>& poses, const List<PoseClip>& /*chosen*/) {
    const JointPose rest = restPoseOf(character.model.joints);
    return {.loops = {{.name = "still", .standing = {rest}, .entry = {rest, rest}}},
            .loopOfPose = std::vector<int>(poses.size())};
}

} // namespace grandstand
