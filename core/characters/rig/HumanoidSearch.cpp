#include "core/characters/rig/HumanoidSearch.h"

#include "core/characters/rig/HumanoidShape.h"
#include "core/characters/rig/JointNames.h"

namespace grandstand {
namespace {

struct SideBones {
    BodySide side;
    HumanoidBone shoulder, upperArm, forearm, hand, thigh, shin, foot;
};

constexpr std::array<SideBones, 2> bonesOfSides = [] {
    using enum HumanoidBone;
    return std::array<SideBones, 2>{
        {{BodySide::Left, LeftShoulder, LeftUpperArm, LeftForearm, LeftHand, LeftThigh, LeftShin, LeftFoot},
         {BodySide::Right, RightShoulder, RightUpperArm, RightForearm, RightHand, RightThigh, RightShin, RightFoot}}};
}();

class NamedJoints {
public:
    NamedJoints(const RiggedModel& model, const RestShape& shape) : m_shape(shape) {
        for (const Joint& joint : model.joints) {
            m_meanings.push_back(meaningOfJointName(joint.name));
        }
    }

    NamedPart partOf(int joint) const { return m_meanings[joint].part; }

    /// Of the joints under `above` that have such a name, the one that carries most skin, or -1. A control that carries
    /// none counts only as part of a limb.
    int find(NamedPart part, BodySide side, int above = 0) const {
        int best = -1;
        for (int joint = above + 1; joint < m_shape.jointCount(); ++joint) {
            if (m_meanings[joint].part == part && m_meanings[joint].side == side && m_shape.isUnder(joint, above) &&
                (above > 0 || m_shape.carriedShareOf(joint) > 0) &&
                (best < 0 || m_shape.carriedShareOf(joint) > m_shape.carriedShareOf(best))) {
                best = joint;
            }
        }
        return best;
    }

    /// Some rigs hang a foot from the root, and some exports lose every parent.
    int findInLimb(NamedPart part, BodySide side, int above) const {
        const int under = above < 0 ? -1 : find(part, side, above);
        const int anywhere = find(part, side);
        return under >= 0 && (m_shape.carriedShareOf(under) > 0 || anywhere < 0) ? under : anywhere;
    }

private:
    const RestShape& m_shape;
    std::vector<JointMeaning> m_meanings;
};

int firstFound(std::initializer_list<int> joints) {
    const auto* found = std::ranges::find_if(joints, [](int joint) { return joint >= 0; });
    return found == joints.end() ? -1 : *found;
}

void mapLegByNames(const NamedJoints& names, const SideBones& bones, HumanoidMap& map) {
    using enum NamedPart;
    const BodySide side = bones.side;
    const int thigh = firstFound({names.find(Thigh, side), names.find(Leg, side), names.find(Hips, side)});
    if (thigh >= 0) {
        map[bones.thigh] = thigh;
        map[bones.shin] = firstFound({names.findInLimb(Shin, side, thigh),
                                      names.partOf(thigh) == Thigh ? names.findInLimb(Leg, side, thigh) : -1});
        map[bones.foot] = names.findInLimb(Foot, side, thigh);
    }
}

void mapArmByNames(const NamedJoints& names, const RestShape& shape, const SideBones& bones, HumanoidMap& map) {
    using enum NamedPart;
    const BodySide side = bones.side;
    const int shoulder = names.find(Shoulder, side);
    const int arm = names.find(Arm, side);
    int upperArm = firstFound({names.find(UpperArm, side), arm, shoulder});
    if (upperArm < 0) {
        return;
    }
    int forearm = names.findInLimb(Forearm, side, upperArm);
    const int hand = names.findInLimb(Hand, side, upperArm);
    // "Shoulder", "Arm" and "Hand" are a whole arm where the first is too long for a collarbone.
    if (upperArm == arm && forearm < 0 && hand >= 0 && shape.isUnder(arm, shoulder) &&
        glm::distance(shape.positionOf(shoulder), shape.positionOf(arm)) >
            0.7F * glm::distance(shape.positionOf(arm), shape.positionOf(hand))) {
        upperArm = shoulder;
        forearm = arm;
    }
    map[bones.shoulder] = firstFound({names.find(Clavicle, side), shoulder == upperArm ? -1 : shoulder});
    map[bones.upperArm] = upperArm;
    map[bones.forearm] = forearm;
    map[bones.hand] = hand;
}

bool hasFourLimbs(const HumanoidMap& map) {
    return std::ranges::all_of(
        bonesOfSides, [&](const SideBones& bones) { return map[bones.thigh] >= 0 && map[bones.upperArm] >= 0; });
}

/// The nearest joint that carries the legs and the head, or the pelvis that this hangs from, as in a Biped.
int hipsOf(const NamedJoints& names, const RestShape& shape, const HumanoidMap& map) {
    using enum HumanoidBone;
    const int fork = shape.commonAncestorOf(shape.commonAncestorOf(map[LeftThigh], map[RightThigh]), map[Head]);
    if (fork == 0 || names.partOf(fork) == NamedPart::Hips) {
        return fork;
    }
    const int parent = shape.parentOf(fork);
    const bool isNear = glm::distance(shape.positionOf(parent), shape.positionOf(fork)) <
                        0.4F * glm::distance(shape.positionOf(map[Head]), shape.positionOf(fork));
    return parent > 0 && isNear && (names.partOf(parent) == NamedPart::Hips || shape.ownShareOf(parent) > 0) ? parent
                                                                                                             : fork;
}

/// Shares out the joints between the hips and the head.
void mapTrunk(const NamedJoints& names, const RestShape& shape, HumanoidMap& map) {
    using enum HumanoidBone;
    const glm::vec3 up = trunkAxisOf(shape, map);
    const auto heightOf = [&](int joint) { return glm::dot(shape.positionOf(joint), up); };
    const float shoulders = heightOf(map[LeftUpperArm]);
    const float trunk = shoulders - heightOf(map[LeftThigh]);
    std::vector<int> back;
    for (int joint = shape.parentOf(map[Head]); joint > map[Hips] && !shape.isUnder(map[LeftThigh], joint);
         joint = shape.parentOf(joint)) {
        const bool isOverArms = !shape.isUnder(map[LeftUpperArm], joint) && heightOf(joint) > shoulders - 0.1F * trunk;
        if (back.empty() && (names.partOf(joint) == NamedPart::Neck || isOverArms)) {
            map[Neck] = joint;
        } else {
            back.push_back(joint);
        }
    }
    // A pelvis that does not carry the legs is not where the back bends.
    if (back.size() > 2 && (names.partOf(back.back()) == NamedPart::Hips ||
                            heightOf(back.back()) < heightOf(map[LeftThigh]) - 0.05F * trunk)) {
        back.pop_back();
    }
    map[Spine] = back.empty() ? -1 : back.back();
    map[Chest] = back.size() < 2 ? -1 : back.front();
}

/// Makes the map's left the side that the toes say it is. A mirrored skeleton has it on its right, until it is placed.
void settleSides(const RestShape& shape, HumanoidMap& map, bool sidesAreNamed) {
    const glm::vec3 up = trunkAxisOf(shape, map);
    const glm::vec3 front = glm::cross(leftAxisOf(shape, map), up);
    const float handedness = shape.isMirrored(map[HumanoidBone::Hips]) ? -1 : 1;
    const float toes = toesAlong(shape, map, front);
    // Files with Y up face +Z, and those with Z up face -Y.
    const float guess = std::abs(toes) > 0.005F ? toes : front.z - front.y;
    if (sidesAreNamed ? toes * handedness < -0.04F : guess * handedness < 0) {
        for (const auto bone : {&SideBones::shoulder, &SideBones::upperArm, &SideBones::forearm, &SideBones::hand,
                                &SideBones::thigh, &SideBones::shin, &SideBones::foot}) {
            std::swap(map[bonesOfSides[0].*bone], map[bonesOfSides[1].*bone]);
        }
    }
}

} // namespace

HumanoidMap findHumanoid(const RiggedModel& model) {
    using enum HumanoidBone;
    const RestShape shape(model);
    const NamedJoints names(model, shape);
    HumanoidMap map;
    for (const SideBones& bones : bonesOfSides) {
        mapLegByNames(names, bones, map);
        mapArmByNames(names, shape, bones, map);
    }
    const bool isNamed = hasFourLimbs(map);
    if (!isNamed) {
        map = limbsByShape(shape);
    }
    const int namedHead = names.find(NamedPart::Head, BodySide::Middle);
    if (!hasFourLimbs(map) || !standsOnTwoLegs(shape, map) || names.partOf(map[LeftUpperArm]) == NamedPart::Wing) {
        map = {};
        map[Head] = namedHead;
        return map;
    }
    // A mesh may be called "Head" too, and a control of that name may carry only the eyes.
    const int shapedHead = headByShape(shape, map);
    const bool isNamedHeadReal =
        namedHead >= 0 && (shapedHead < 0 || shape.carriedShareOf(namedHead) > 0.3F * shape.carriedShareOf(shapedHead));
    map[Head] = isNamedHeadReal ? namedHead : shapedHead;
    if (map[Head] < 0) {
        return {};
    }
    completeLimbs(shape, map);
    for (const SideBones& bones : bonesOfSides) {
        const int parent = shape.parentOf(map[bones.upperArm]);
        if (!isNamed && !shape.isUnder(map[Head], parent)) {
            map[bones.shoulder] = parent;
        }
    }
    map[Hips] = hipsOf(names, shape, map);
    mapTrunk(names, shape, map);
    settleSides(shape, map, isNamed);
    return map;
}

HumanoidMap corrected(HumanoidMap found, const RiggedModel& model, const List<MappedBone>& corrections) {
    for (const auto& correction : corrections) {
        const auto joint = std::ranges::find(model.joints, correction.joint, &Joint::name);
        if (correction.joint.empty()) {
            found[correction.bone] = -1;
        } else if (joint != model.joints.end()) {
            found[correction.bone] = static_cast<int>(joint - model.joints.begin());
        }
    }
    return found;
}

} // namespace grandstand
