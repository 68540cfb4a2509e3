#include "core/characters/motion/CharacterMotion.h"

#include "core/characters/motion/BuiltInClips.h"
#include "core/characters/motion/ClipMatching.h"
#include "core/characters/motion/OwnLoops.h"
#include "core/characters/motion/Stances.h"

namespace grandstand {
namespace {

constexpr int entryFrames = 6;

std::vector<JointPose> entryAlong(const std::function<JointPose(float share)>& poseAt) {
    std::vector<JointPose> entry;
    for (int frame = 0; frame < entryFrames; ++frame) {
        entry.push_back(poseAt(static_cast<float>(frame) / (entryFrames - 1)));
    }
    return entry;
}

/// Poses that play the same clip share a loop.
void addLoops(CharacterMotion& motion, std::span<const MatchedClip> matched,
              const std::function<PoseLoop(std::size_t pose)>& loopOf) {
    for (std::size_t pose = 0; pose < matched.size(); ++pose) {
        const auto earliest = static_cast<std::size_t>(std::ranges::find(matched, matched[pose]) - matched.begin());
        motion.loopOfPose.push_back(earliest < pose ? motion.loopOfPose[earliest]
                                                    : static_cast<int>(motion.loops.size()));
        if (earliest == pose) {
            motion.loops.push_back(loopOf(pose));
        }
    }
}

/// Makes the loops of a humanoid, from built-in clips and its own.
class HumanoidLoops {
public:
    HumanoidLoops(const Character& character, const GesturePoser& poser, const BuiltInClips& builtIn)
        : m_clips(character.model.clips), m_poser(poser), m_builtIn(builtIn),
          m_own(character, poser.body().standingPlace().shift) {}

    PoseLoop of(const MatchedClip& matched, BuiltInPose figure) const {
        const BuiltInClip builtIn = m_builtIn.of(figure);
        PoseLoop loop{.name = matched.name, .isOwn = matched.isOwn(), .expression = builtIn.expression};
        // Standing and seated share one cycle, in which the shorter plays a whole number of times.
        const double standing = matched.isOwn() ? matched.to - matched.from : builtIn.seconds;
        const bool sitsOwnWay = matched.seatedClip >= 0;
        const double seated = sitsOwnWay       ? std::min(m_clips[matched.seatedClip].seconds(), longestLoop)
                              : builtIn.seated ? builtIn.seconds
                                               : 0;
        const double longer = std::max(standing, seated);
        const auto cyclesOf = [&](double seconds) {
            return seconds > 0 ? std::clamp(static_cast<int>(std::lround(longer / seconds)), 1, 8) : 1;
        };
        const double cycle = matched.isOwn() && !sitsOwnWay && standing > 0 ? standing * cyclesOf(standing) : longer;
        loop.seconds = cycle > 0 ? cycle : 1;
        const int frames = matched.isOwn() || sitsOwnWay ? framesOfOwnLoop(cycle) : builtIn.frames;

        if (matched.isOwn()) {
            loop.standing = m_own.loopOf(m_clips[matched.clip], matched.from, matched.to, frames, cyclesOf(standing));
            if (figure != BuiltInPose::Watching) {
                m_own.beginAtPeak(loop.standing);
            }
            // The head is held at its height, which would lift crouching legs off the tread.
            loop.movesLegs = !m_own.crouches(loop.standing);
            const JointPose ready = m_poser.poseOf(m_builtIn.ready());
            loop.entry = entryAlong([&](float share) { return blended(ready, loop.standing.front(), share); });
        } else {
            loop.standing = framesOf(builtIn.standing, frames, cyclesOf(standing));
            const Gesture ready = m_builtIn.ready();
            const Gesture first = builtIn.standing(0);
            loop.entry = entryAlong([&](float share) { return m_poser.poseOf(onTheWay(ready, first, share)); });
        }
        if (sitsOwnWay) {
            loop.seated = m_own.loopOf(m_clips[matched.seatedClip], 0, seated, frames, cyclesOf(seated));
            m_own.straighten(loop.seated);
            loop.seatedName = m_clips[matched.seatedClip].name;
        } else if (builtIn.seated) {
            loop.seated = framesOf(builtIn.seated, frames, cyclesOf(seated));
        }
        return loop;
    }

private:
    std::vector<JointPose> framesOf(const std::function<Gesture(float)>& gestureAt, int frames, int cycles) const {
        std::vector<JointPose> poses;
        for (int frame = 0; frame < frames; ++frame) {
            poses.push_back(
                m_poser.poseOf(gestureAt(static_cast<float>(frame * cycles % frames) / static_cast<float>(frames))));
        }
        return poses;
    }

    std::span<const AnimationClip> m_clips;
    const GesturePoser& m_poser;
    const BuiltInClips& m_builtIn;
    OwnLoops m_own;
};

CharacterMotion motionOfHumanoid(const Character& character, const List<Pose>& poses,
                                 std::span<const MatchedClip> matched) {
    const GesturePoser poser(character);
    const BuiltInClips builtIn(poser.body(), character.mannerisms);
    const HumanoidLoops loops(character, poser, builtIn);
    CharacterMotion motion{.upright = poser.poseOf(builtIn.upright()),
                           .foothold = poser.body().standingPlace().shift.y,
                           .sitsOnGround = !poser.body().hasShortLegs()};
    addLoops(motion, matched, [&](std::size_t pose) { return loops.of(matched[pose], poses[pose].figure); });
    motion.stances = stancesOf(character, poser, motion.upright);
    for (int joint = 0; joint < std::ssize(character.model.joints); ++joint) {
        motion.isLowerBody.push_back(poser.skeleton().isLowerBody(joint));
    }
    return motion;
}

CharacterMotion motionOfOtherRig(const Character& character, std::span<const MatchedClip> matched) {
    const OwnLoops own(character, glm::vec3(0));
    CharacterMotion motion;
    addLoops(motion, matched, [&](std::size_t pose) {
        const MatchedClip& clip = matched[pose];
        const double seconds = clip.to - clip.from;
        return PoseLoop{.name = clip.name,
                        .isOwn = clip.isOwn(),
                        .seconds = seconds > 0 ? seconds : 1,
                        .standing = clip.isOwn() ? own.loopOf(character.model.clips[clip.clip], clip.from, clip.to,
                                                              framesOfOwnLoop(seconds))
                                                 : std::vector<JointPose>{restPoseOf(character.model.joints)}};
    });
    const JointPose& shared = motion.loops.front().standing.front();
    for (PoseLoop& loop : motion.loops) {
        loop.entry = entryAlong([&](float share) { return blended(shared, loop.standing.front(), share); });
    }
    return motion;
}

} // namespace

CharacterMotion motionOf(const Character& character, const List<Pose>& poses, const List<PoseClip>& chosen) {
    // With no poses there must still be a loop.
    const List<Pose> played = poses.empty() ? standardPoses() : poses;
    const std::vector<MatchedClip> matched = matchClips(character, played, chosen);
    CharacterMotion motion = character.humanoid.isHumanoid() ? motionOfHumanoid(character, played, matched)
                                                             : motionOfOtherRig(character, matched);
    motion.loopOfPose.resize(poses.size());
    return motion;
}

} // namespace grandstand
