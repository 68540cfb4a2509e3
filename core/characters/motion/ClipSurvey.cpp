#include "core/characters/motion/ClipSurvey.h"

#include "core/characters/motion/BoneMoves.h"

namespace grandstand {
namespace {

struct SurveyedFrame {
    float hips = 0;
    float upright = 0;
    /// The sines of the arms' rise over the horizontal.
    float lowerArm = 0;
    float higherArm = 0;
};

SurveyedFrame surveyFrame(const HumanoidMap& humanoid, std::span<const glm::mat4> rest,
                          std::span<const glm::mat4> pose) {
    using enum HumanoidBone;
    const auto pelvisIn = [&](std::span<const glm::mat4> matrices) {
        return glm::vec3(matrices[humanoid[LeftThigh]][3] + matrices[humanoid[RightThigh]][3]) / 2.0F;
    };
    const auto riseOf = [&](int side) {
        const int shoulder = humanoid[onSide(side, LeftUpperArm)];
        const int hand = humanoid[onSide(side, LeftHand)];
        const int last = hand >= 0 ? hand : std::max(shoulder, humanoid[onSide(side, LeftForearm)]);
        // With no hand joint, a point of the arm's last bone stands in.
        const glm::vec4 point = rest[last][3] + glm::vec4(onSide(side, glm::vec3(hand >= 0 ? 0 : 0.25F, 0, 0)), 0);
        return unitOr(glm::vec3(pose[last] * glm::inverse(rest[last]) * point - pose[shoulder][3]), -worldUp).y;
    };
    const float left = riseOf(leftSide);
    const float right = riseOf(rightSide);
    return {pelvisIn(pose).y / std::max(pelvisIn(rest).y, 0.01F),
            unitOr(glm::vec3(pose[humanoid[Head]][3]) - pelvisIn(pose), worldUp).y, std::min(left, right),
            std::max(left, right)};
}

/// All of `frames`, unless the arms are down at both ends and up for long enough between.
std::span<const SurveyedFrame> withoutLeadInAndOut(std::span<const SurveyedFrame> frames) {
    constexpr float armsDown = -0.7F;
    constexpr int fewestFrames = clipFramesPerSecond / 2;
    const float start = std::max(frames.front().higherArm, frames.back().higherArm);
    const float peak = std::ranges::max(frames, {}, &SurveyedFrame::higherArm).higherArm;
    if (start > armsDown || peak < start + 0.4F) {
        return frames;
    }
    const auto isUp = [&](const SurveyedFrame& frame) { return frame.higherArm > glm::mix(start, peak, 0.7F); };
    const auto first = std::ranges::find_if(frames, isUp);
    const auto end = std::find_if(frames.rbegin(), frames.rend(), isUp).base();
    return end - first > fewestFrames ? std::span(first, end) : frames;
}

/// The `count` frames in a row in which the arms are highest. Of equal ones it takes the first.
std::span<const SurveyedFrame> withArmsHighest(std::span<const SurveyedFrame> frames, std::size_t count) {
    std::size_t best = 0;
    float gain = 0;
    for (std::size_t first = 1; first + count <= frames.size(); ++first) {
        gain += frames[first + count - 1].higherArm - frames[first - 1].higherArm;
        if (gain > 0) {
            best = first;
            gain = 0;
        }
    }
    return frames.subspan(best, std::min(count, frames.size()));
}

} // namespace

ClipSurvey surveyOf(const Character& character, const AnimationClip& clip, double mostSeconds, bool isGesture) {
    constexpr float wellUp = 0.25F;
    const std::span<const Joint> joints = character.model.joints;
    const std::vector<glm::mat4> rest = jointMatricesOf(joints, restPoseOf(joints));
    const std::size_t most = static_cast<std::size_t>(mostSeconds * clipFramesPerSecond) + 1;
    std::vector<SurveyedFrame> frames(isGesture ? clip.frames.size() : std::min(clip.frames.size(), most));
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        frames[frame] = surveyFrame(character.humanoid, rest, jointMatricesOf(joints, clip.frames[frame]));
    }
    const std::span<const SurveyedFrame> part = isGesture ? withArmsHighest(withoutLeadInAndOut(frames), most) : frames;
    ClipSurvey survey{.from = static_cast<double>(part.data() - frames.data()) / clipFramesPerSecond,
                      .to = static_cast<double>(&part.back() - frames.data()) / clipFramesPerSecond};
    const float share = 1 / static_cast<float>(part.size());
    for (const SurveyedFrame& frame : part) {
        survey.lowestHips = std::min(survey.lowestHips, frame.hips);
        survey.highestHips = std::max(survey.highestHips, frame.hips);
        survey.leastUpright = std::min(survey.leastUpright, frame.upright);
        survey.oneHandUp += frame.higherArm > wellUp ? share : 0;
        survey.bothHandsUp += frame.lowerArm > wellUp ? share : 0;
    }
    return survey;
}

} // namespace grandstand
