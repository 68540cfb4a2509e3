#pragma once

#include "core/characters/Character.h"

namespace grandstand {

/// How many frames a loop of a character's own clip has. It is even, or 1 for a clip that takes no time.
int framesOfOwnLoop(double seconds);

/// Makes parts of a character's own clips into loops that play in place. The character must outlive it.
class OwnLoops {
public:
    /// `place` shifts the body at rest to where it stands.
    OwnLoops(const Character& character, glm::vec3 place);

    /// `frames` poses, evenly spaced through `cycles` plays of the part between two times. Travel and turning are
    /// taken out, and its end fades into its start.
    std::vector<JointPose> loopOf(const AnimationClip& clip, double from, double to, int frames, int cycles = 1) const;

    /// Tilts the frames of a humanoid as one, so that on the whole its trunk is as upright as at rest.
    void straighten(std::vector<JointPose>& frames) const;

    /// Turns a humanoid's loop round so that it begins where the hands are highest, since a card may show only that
    /// frame.
    void beginAtPeak(std::vector<JointPose>& frames) const;

    /// Whether a humanoid's hips are, on the whole, well under where they rest.
    bool crouches(std::span<const JointPose> frames) const;

private:
    /// In plan, and about the vertical from the way that it faces at rest.
    struct Whereabouts {
        glm::vec2 place{0};
        float yaw = 0;
    };

    Whereabouts whereaboutsOf(int joint, const JointPose& pose) const;

    std::span<const Joint> m_joints;
    HumanoidMap m_humanoid;
    std::vector<glm::mat4> m_rest;
    /// The joint by which the whole body travels, and the one that shows which way it looks.
    int m_carrier;
    int m_looker;
    glm::vec3 m_place;
};

} // namespace grandstand
