#pragma once

#include "core/characters/Character.h"
#include "core/characters/motion/BodyStance.h"
#include "core/project/items/People.h"

// All that a character does in a crowd. The vibration table owns the head, so the lower body is posed by the head's
// height, and the upper body by a pose's clip. The upper body is then carried on the hips, and leans about them.

namespace grandstand {

/// The clip of one pose.
struct PoseLoop {
    /// The character's own name for it, or else the built-in clip's.
    std::string name;
    bool isOwn = false;
    /// The character's own clip that plays while it sits, if there is one.
    std::string seatedName;
    /// Whether somebody who stands takes their legs from it, and not from the stances.
    bool movesLegs = false;
    double seconds = 1;
    /// Evenly spaced through one cycle, and the last leads back to the first. A still pose has one. They are of the
    /// whole body, standing in place. A card with two frames shows the first and the middle one.
    std::vector<JointPose> standing;
    /// Empty, or as many again, for the upper body of somebody seated. It is upright, since the stance leans it.
    std::vector<JointPose> seated;
    /// Evenly spaced from the pose through which all of this character's changes of clip pass, to `standing[0]`.
    /// There are at least two. Neighbouring frames here and in the loops are blended vertex by vertex.
    std::vector<JointPose> entry;
    Expression expression = Expression::Calm;
};

struct CharacterMotion {
    /// Never empty.
    std::vector<PoseLoop> loops;
    /// For each of the project's poses, which of `loops` plays.
    std::vector<int> loopOfPose;

    /// The rest is empty for a rig that is not a humanoid, which is lifted and lowered whole.
    /// From sitting on the ground, through sitting on a chair and standing up, to a jump.
    std::vector<BodyStance> stances;
    /// By joint. It holds for the hips, for what they hang from, and for the legs.
    std::vector<bool> isLowerBody;
    /// The upper body for which the stances put the head at its height: standing straight, and looking ahead.
    JointPose upright;
    /// In metres over the tread, what it stands on. That is its chair, for a small cartoon.
    float foothold = 0;
    /// Whether its legs are long enough for that to lower its head as far as a person's.
    bool sitsOnGround = false;
};

/// `chosen` outranks the clips that are matched to `poses` by name, and the built-in clips fill in the rest. A rig that
/// is not a humanoid plays only its own clips or, with none, keeps still.
CharacterMotion motionOf(const Character& character, const List<Pose>& poses, const List<PoseClip>& chosen);

} // namespace grandstand
