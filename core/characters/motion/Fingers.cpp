#include "core/characters/motion/Fingers.h"

#include "core/base/Text.h"

#include <optional>

namespace grandstand {
namespace {

enum class Digit { None, Thumb, Index, Little, Other };

/// 3ds Max numbers the digits, from 0 for the thumb.
Digit digitNamed(const std::string& jointName) {
    const std::string name = inLowerCase(jointName);
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
    };
    if (has({"metacarp", "palm", "base", "middlehand", "string", "spring", "leaf", "nub"}) || name.ends_with("end")) {
        return Digit::None;
    }
    if (has({"thumb", " finger0", "_finger0"})) {
        return Digit::Thumb;
    }
    if (has({"index", " finger1", "_finger1"})) {
        return Digit::Index;
    }
    if (has({"pinky", "little", " finger4", "_finger4"})) {
        return Digit::Little;
    }
    return has({"finger", "middle", "ring", "digit"}) ? Digit::Other : Digit::None;
}

} // namespace

Fingers::Fingers(std::span<const Joint> joints, const HumanoidSkeleton& skeleton, int hand, int side) : m_side(side) {
    constexpr int mostKnuckles = 3;
    std::vector<int> places(joints.size(), -1);
    std::optional<glm::vec3> index;
    std::optional<glm::vec3> little;
    for (int joint = hand + 1; hand >= 0 && joint < std::ssize(joints); ++joint) {
        const Digit digit = isUnder(joints, joint, hand) ? digitNamed(joints[joint].name) : Digit::None;
        if (digit == Digit::None) {
            continue;
        }
        const int place = places[joint] = places[joints[joint].parent] + 1;
        if (place < mostKnuckles) {
            for (Knuckle& earlier : m_knuckles) {
                earlier.count = isUnder(joints, joint, earlier.joint) ? place + 1 : earlier.count;
            }
            m_knuckles.push_back({joint, digit == Digit::Thumb, place, place + 1});
        }
        if (place == 0 && digit != Digit::Thumb) {
            const glm::vec3 fromWrist = onSide(side, skeleton.restOf(joint) - skeleton.restOf(hand));
            m_along += fromWrist;
            index = digit == Digit::Index ? fromWrist : index;
            little = digit == Digit::Little ? fromWrist : little;
        }
    }
    m_across = index && little ? *index - *little : glm::vec3(0);
}

glm::quat Fingers::handFrame(glm::vec3 forearm) const {
    const bool isSpread = m_across != glm::vec3(0);
    const glm::vec3 along = isSpread ? unitOr(m_along, forearm) : forearm;
    return frameAlong(along, glm::cross(unitOr(m_across, {0, 0, 1}), along));
}

void Fingers::addBends(BoneMoves& moves, glm::quat handFrame, float curl) const {
    // In radians, in a fist. A finger of one piece bends further, to reach the palm.
    constexpr std::array fingerBends{1.35F, 1.55F, 1.0F};
    constexpr float onePieceBend = 2.1F;
    constexpr std::array thumbBends{0.3F, 0.55F, 0.7F};
    const glm::vec3 fingerAxis = handFrame * glm::vec3(0, 0, -1);
    const glm::vec3 thumbAxis = handFrame * glm::normalize(glm::vec3(0.6F, 0.7F, -0.3F));
    for (const Knuckle& knuckle : m_knuckles) {
        const float finger = knuckle.count == 1 ? onePieceBend : fingerBends[knuckle.place];
        const glm::quat turn = knuckle.isThumb ? glm::angleAxis(curl * thumbBends[knuckle.place], thumbAxis)
                                               : glm::angleAxis(curl * finger, fingerAxis);
        moves.bends.emplace_back(knuckle.joint, onSide(m_side, turn));
    }
}

} // namespace grandstand
