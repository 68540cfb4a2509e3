#include "core/art/spectators/Skeleton.h"

namespace grandstand::figures {

Skeleton::Skeleton(const Figure& figure) : m_shoulder(figure.arm.shoulder) {
    using enum HumanoidBone;
    const auto addBone = [&](HumanoidBone bone, int parent, glm::vec3 position) {
        return m_humanoid[bone] = add(std::string(humanoidBoneNames[static_cast<int>(bone)]), parent, position);
    };
    const int hips = addBone(Hips, add("root", -1, glm::vec3(0)), {0, 0.96F, 0});
    const int chest = addBone(Chest, addBone(Spine, hips, {0, 1.07F, -0.01F}), {0, 1.23F, -0.015F});
    addBone(Head, addBone(Neck, chest, {0, 1.485F, -0.02F}), {0, 1.575F, -0.005F});

    const auto addSide = [&](float side, const std::string& name, const std::array<HumanoidBone, 7>& bones) {
        const glm::vec3 mirror(side, 1, 1);
        int joint = addBone(bones[0], chest, {side * 0.03F, 1.43F, -0.01F});
        joint = addBone(bones[1], joint, mirror * figure.arm.shoulder);
        joint = addBone(bones[2], joint, mirror * figure.arm.at(ArmFrame::toElbow));
        const int hand = addBone(bones[3], joint, mirror * figure.arm.at(ArmFrame::toWrist));
        joint = add(name + "-fingers", hand, mirror * figure.arm.at(ArmFrame::toKnuckles));
        add(name + "-fingertips", joint, mirror * figure.arm.at(ArmFrame::toMidFingers));
        joint = add(name + "-thumb", hand, mirror * figure.arm.at(ArmFrame::toWrist + 0.015F, -0.004F, 0.015F));
        add(name + "-thumb-tip", joint, mirror * figure.arm.at(ArmFrame::toWrist + 0.052F, -0.014F, 0.042F));
        joint = addBone(bones[4], hips, mirror * figure.hip);
        joint = addBone(bones[5], joint, mirror * figure.knee);
        addBone(bones[6], joint, mirror * figure.ankle);
    };
    addSide(1, "left", {LeftShoulder, LeftUpperArm, LeftForearm, LeftHand, LeftThigh, LeftShin, LeftFoot});
    addSide(-1, "right", {RightShoulder, RightUpperArm, RightForearm, RightHand, RightThigh, RightShin, RightFoot});
    const int jointsOfSide = m_humanoid[RightShoulder] - m_humanoid[LeftShoulder];
    for (int left = m_humanoid[LeftShoulder]; left < m_humanoid[RightShoulder]; ++left) {
        std::swap(m_places[left].twin, m_places[left + jointsOfSide].twin);
    }
}

int Skeleton::add(std::string name, int parent, glm::vec3 position) {
    const auto joint = static_cast<int>(m_places.size());
    m_places.push_back({std::move(name), parent, position, joint});
    return joint;
}

std::vector<Joint> Skeleton::joints(float scale) const {
    std::vector<Joint> joints;
    for (const Place& place : m_places) {
        const glm::vec3 origin = place.parent < 0 ? glm::vec3(0) : m_places[place.parent].position;
        joints.push_back(
            {place.name, place.parent, {scale * (place.position - origin)}, placement(-scale * place.position, 0)});
    }
    return joints;
}

Binding Skeleton::trunkAt(glm::vec3 point) const {
    using enum HumanoidBone;
    const Skeleton& bones = *this;
    if (point.y < 1.02F) {
        // The lap folds higher up than the seat does.
        const float fold = glm::mix(0.85F, 0.915F, ramp(-0.08F, 0.06F, point.z));
        const Binding thighs = mix(bones[RightThigh], bones[LeftThigh], ramp(-0.03F, 0.03F, point.x));
        return mix(bones[Hips], thighs, ramp(fold + 0.08F, fold - 0.08F, point.y));
    }
    if (point.y < 1.28F) {
        return mix(mix(bones[Hips], bones[Spine], ramp(1.02F, 1.13F, point.y)), bones[Chest],
                   ramp(1.15F, 1.28F, point.y));
    }
    const float outward = std::abs(point.x);
    const float onShoulder = ramp(0.06F, m_shoulder.x, outward) * ramp(1.28F, 1.42F, point.y);
    const Binding chest = mix(bones[Chest], bones[point.x > 0 ? LeftShoulder : RightShoulder], onShoulder);
    const Binding neck = mix(bones[Neck], bones[Head], ramp(1.52F, 1.59F, point.y));
    return mix(chest, neck, ramp(1.485F, 1.53F, point.y) * ramp(0.11F, 0.08F, outward));
}

Knot Skeleton::mirrored(Knot knot) const {
    knot.position.x = -knot.position.x;
    for (int index = 0; index < 4; ++index) {
        knot.binding.joints[index] = static_cast<std::uint16_t>(m_places[knot.binding.joints[index]].twin);
    }
    return knot;
}

} // namespace grandstand::figures
