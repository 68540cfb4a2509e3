#include "core/characters/motion/GesturePoser.h"

namespace grandstand {
namespace {

/// In radians.
constexpr float mostWristBend = 1.15F;
/// A forearm takes this share of its hand's roll, so that neither the wrist nor the elbow is wrung thin.
constexpr float forearmRollShare = 0.55F;

/// Keeps the target's X where it can, so that hands still meet when the arms are too short or cannot bend.
glm::vec3 withinReach(const ArmMeasures& arm, glm::vec3 offset, float length) {
    const float across = std::sqrt(std::max(length * length - offset.x * offset.x, 0.1F * length * length));
    const float wanted = glm::length(glm::vec2(offset.y, offset.z));
    if (wanted > across) {
        return {offset.x, offset.y * across / wanted, offset.z * across / wanted};
    }
    if (!arm.bends) {
        const float ahead = std::sqrt(std::max(across * across - offset.y * offset.y, 0.0F));
        offset.z = glm::mix(offset.z, ahead, glm::smoothstep(0.1F, 0.4F, offset.z / std::max(length, 0.01F)));
    }
    return offset;
}

/// The hand's turn, brought within what a wrist can do.
glm::quat withinWristBend(glm::quat hand, glm::vec3 forearm) {
    const glm::vec3 fingers = hand * glm::vec3(1, 0, 0);
    const float excess = std::acos(std::clamp(glm::dot(fingers, forearm), -1.0F, 1.0F)) - mostWristBend;
    return excess > 0 ? glm::angleAxis(excess, unitOr(glm::cross(fingers, forearm), worldUp)) * hand : hand;
}

/// How far `turn` rolls about the unit vector `axis`.
float rollAbout(glm::quat turn, glm::vec3 axis) {
    return wrapAngle(2 * std::atan2(glm::dot(glm::vec3(turn.x, turn.y, turn.z), axis), turn.w));
}

/// A collar bone rises with a raised arm, and comes forward with one that reaches across. One that rests in a T pose is
/// raised already, and drops with the arm.
glm::quat shrugFor(const ArmMeasures& arm, glm::vec3 palm) {
    const glm::vec3 offset = (palm - arm.root) / std::max(arm.length(), 0.01F);
    const float atRest = 0.14F * glm::smoothstep(-0.7F, 0.0F, unitOr(arm.middle - arm.root, -worldUp).y);
    return glm::quat(glm::vec3(0, -0.16F * glm::smoothstep(0.0F, 0.7F, offset.z - 0.5F * offset.x),
                               0.34F * glm::smoothstep(-0.1F, 1.1F, offset.y) - atRest));
}

} // namespace

GesturePoser::GesturePoser(const Character& character)
    : m_mannerisms(character.mannerisms), m_skeleton(character.model.joints, character.humanoid),
      m_body(measureBody(character, m_skeleton)) {}

JointPose GesturePoser::poseOf(const Gesture& gesture) const {
    BoneMoves moves;
    moves.bones.fill(m_body.standingPlace());
    moveSpine(moves, gesture);
    for (const int side : {leftSide, rightSide}) {
        moveArm(moves, gesture.arms[side], side);
    }
    bendCloth(moves, gesture.cloth);
    return m_skeleton.poseOf(moves);
}

void GesturePoser::moveSpine(BoneMoves& moves, const Gesture& gesture) const {
    using enum HumanoidBone;
    const auto bend = [&](HumanoidBone bone, HumanoidBone from, glm::vec3 angles) {
        moves[bone] = m_skeleton.has(bone) ? moves[from] * RigidMove::about(m_skeleton.restOf(bone), glm::quat(angles))
                                           : moves[from];
    };
    const float chestShare = m_skeleton.has(Spine) && m_skeleton.has(Chest) ? 0.5F : 1;
    const float neckShare = m_skeleton.has(Neck) ? 0.35F : 0;
    bend(Spine, Hips, gesture.chest * chestShare);
    bend(Chest, Spine, gesture.chest * chestShare);
    bend(Neck, Chest, gesture.head * neckShare);
    bend(Head, Neck, gesture.head * (1 - neckShare));
}

void GesturePoser::moveArm(BoneMoves& moves, const Reach& reach, int side) const {
    using enum HumanoidBone;
    // All of this is worked out on the left, before the chest has moved.
    const ArmMeasures& arm = m_body.arms[side];
    const RigidMove head = onSide(side, moves[Chest].inverse() * moves[Head]);
    const glm::vec3 palm = glm::mix(reach.palm, head * reach.palm, reach.onHead);
    glm::quat hand = glm::slerp(reach.hand, head.turn * reach.hand, reach.onHead);

    const HumanoidBone collarBone = onSide(side, LeftShoulder);
    const RigidMove collar = m_skeleton.has(collarBone)
                                 ? RigidMove::about(onSide(side, m_skeleton.restOf(collarBone)), shrugFor(arm, palm))
                                 : RigidMove();
    const glm::vec3 shoulder = collar * arm.root;
    const glm::vec3 restForearm = unitOr(arm.end - arm.middle, {1, 0, 0});
    LimbMoves limb;
    if (arm.hasWrist) {
        // A wrist that cannot bend so far moves the palm, and so the arm reaches again.
        for (int pass = 0; pass < 2; ++pass) {
            const glm::vec3 wrist = palm - hand * glm::vec3(arm.toPalm, 0, 0);
            limb = reachWith(arm, shoulder, shoulder + withinReach(arm, wrist - shoulder, 0.985F * arm.length()),
                             reach.elbow);
            hand = withinWristBend(hand, limb.lower.turn * restForearm);
        }
    } else {
        Limb toPalm = arm;
        toPalm.end += restForearm * arm.toPalm;
        limb = reachWith(toPalm, shoulder, shoulder + withinReach(arm, palm - shoulder, 0.985F * toPalm.length()),
                         reach.elbow);
    }
    const RigidMove handMove = RigidMove::taking(arm.end, limb.lower * arm.end, hand * glm::conjugate(arm.hand));
    if (arm.bends) {
        const float roll = rollAbout(glm::conjugate(limb.lower.turn) * handMove.turn, restForearm);
        limb.lower = limb.lower * RigidMove::about(arm.middle, glm::angleAxis(forearmRollShare * roll, restForearm));
    }
    moves[collarBone] = moves[Chest] * onSide(side, collar);
    moves[onSide(side, LeftUpperArm)] = moves[Chest] * onSide(side, limb.upper);
    moves[onSide(side, LeftForearm)] = moves[Chest] * onSide(side, limb.lower);
    moves[onSide(side, LeftHand)] = moves[Chest] * onSide(side, handMove);
    arm.fingers.addBends(moves, arm.hand, reach.curl);
}

void GesturePoser::bendCloth(BoneMoves& moves, const ClothShape& cloth) const {
    const std::vector<int>& joints = m_mannerisms.clothJoints;
    if (joints.size() < 2) {
        return;
    }
    const int side = m_mannerisms.leadsWithLeft ? leftSide : rightSide;
    const glm::vec3 pole = m_body.arms[side].hand * glm::vec3(0, 0, 1);
    const glm::quat hand = onSide(side, glm::conjugate(moves[HumanoidBone::Chest].turn) *
                                            moves[onSide(side, HumanoidBone::LeftHand)].turn);
    const glm::vec3 atRest = onSide(side, m_skeleton.restOf(joints.back()) - m_skeleton.restOf(joints.front()));
    const glm::vec3 from = glm::cross(pole, atRest);
    const glm::vec3 to = glm::cross(pole, glm::conjugate(hand) * cloth.heading);
    // Each joint turns by the difference between the headings of its own strip of cloth and the one before.
    float before = -std::atan2(glm::dot(glm::cross(from, to), pole), glm::dot(from, to));
    for (std::size_t index = 0; index < joints.size(); ++index) {
        const float outwards = static_cast<float>(index) / static_cast<float>(joints.size());
        const float heading = (index % 2 == 0 ? cloth.folds : -cloth.folds) +
                              cloth.ripple * (0.5F + outwards) * std::sin(fullTurn * (cloth.phase - 0.9F * outwards));
        moves.bends.emplace_back(joints[index], onSide(side, glm::angleAxis(heading - before, pole)));
        before = heading;
    }
}

} // namespace grandstand
