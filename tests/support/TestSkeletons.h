#pragma once

#include "core/characters/rig/RiggedModel.h"
#include "core/project/items/HumanoidBone.h"

#include <QStringList>
#include <glm/gtc/matrix_transform.hpp>

// Rigged people and dogs of ellipsoids, with their joints named in any scheme.

namespace grandstand::skeletons {

/// Builds a model of joints, each of which may carry an ellipsoid.
struct Figure {
    RiggedModel model{.joints = {{.name = "model"}}, .materials = {{.name = "body"}}};
    int sides = 6;

    int add(const QString& name, int parent, glm::vec3 place, glm::vec3 tip = {}, float radius = 0) {
        const glm::vec3 fromParent = place + glm::vec3(model.joints[parent].inverseBind[3]);
        model.joints.push_back({name.toStdString(), parent, {fromParent}, glm::translate(glm::mat4(1), -place)});
        const int joint = static_cast<int>(model.joints.size()) - 1;
        if (radius > 0) {
            addSkin(joint, place, tip, radius);
        }
        return joint;
    }

    void addSkin(int joint, glm::vec3 from, glm::vec3 to, float radius) {
        const glm::vec3 axis = glm::normalize(to - from);
        const glm::vec3 side = anyPerpendicular(axis);
        RiggedPart& part = model.parts.emplace_back(RiggedPart{.name = model.joints[joint].name});
        for (int ring = 0; ring <= sides; ++ring) {
            for (int step = 0; step <= sides; ++step) {
                RiggedVertex& vertex = part.vertices.emplace_back();
                vertex.uv = glm::vec2(step, ring) / static_cast<float>(sides);
                const float round = fullTurn * static_cast<float>(step % sides) / static_cast<float>(sides);
                const glm::vec3 out = side * std::cos(round) + glm::cross(axis, side) * std::sin(round);
                const float width = ring % sides == 0 ? 0 : std::sin(halfTurn * vertex.uv.y);
                const float along = -std::cos(halfTurn * vertex.uv.y);
                vertex.position = glm::mix(from, to, (1 + along) / 2) + out * radius * width;
                vertex.normal = glm::normalize(out * width + axis * along);
                vertex.joints.x = static_cast<std::uint16_t>(joint);
                if (ring < sides && step < sides) {
                    const auto first = static_cast<std::uint32_t>(part.vertices.size() - 1);
                    const std::uint32_t over = first + sides + 1;
                    part.indices.insert(part.indices.end(), {first, first + 1, over, first + 1, over + 1, over});
                }
            }
        }
    }
};

/// The names of the trunk, an arm and a leg in the order of `HumanoidBone`, with % for the side.
struct Naming {
    QStringList bones;
    QStringList sides;

    QString of(int bone, int side = 0) const { return QString(bones[bone]).replace('%', sides[side]); }
    QString of(HumanoidBone bone) const {
        using enum HumanoidBone;
        const int index = static_cast<int>(bone);
        const bool isRight = bone >= RightThigh || (bone >= RightShoulder && bone <= RightHand);
        return of(bone >= RightThigh ? index - 7 : bone >= RightShoulder ? index - 4 : index, isRight ? 1 : 0);
    }
};

inline Naming namingOf(const QString& prefix, const QString& bones, const QString& sides) {
    return {(prefix + QString(bones).replace(',', ',' + prefix)).split(','), sides.split(',')};
}

inline Naming mixamoNaming() {
    return namingOf("mixamorig7:", "Hips,Spine,Spine2,Neck,Head,%Shoulder,%Arm,%ForeArm,%Hand,%UpLeg,%Leg,%Foot",
                    "Left,Right");
}

inline Naming namelessNaming() {
    return namingOf("Bone.", "001,002,003,004,005,%1,%2,%3,%4,%5,%6,%7", "01,02");
}

/// Two metres tall in a T pose, facing +Z, among controls that move no skin. A Biped's thighs hang from its spine, and
/// its collarbones from its neck.
inline RiggedModel personNamed(const Naming& naming, bool isBiped = false, int sides = 6) {
    Figure figure{.sides = sides};
    const int root = figure.add("root", 0, {0, 0, 0});
    for (const char* control : {"ik_hand_l", "ik_foot_r", "kneeIK.l", "hand_ik.R", "head", "upper_arm_fk.L"}) {
        figure.add(QString("controls|") + control, root, {0.2F, 1, 0.3F});
    }
    const int hips = figure.add(naming.of(0), root, {0, 1.05F, 0}, {0, 1.2F, 0}, 0.16F);
    const int spine = figure.add(naming.of(1), hips, {0, 1.2F, 0}, {0, 1.4F, 0}, 0.15F);
    const int chest = figure.add(naming.of(2), spine, {0, 1.4F, 0}, {0, 1.65F, 0}, 0.17F);
    const int neck = figure.add(naming.of(3), chest, {0, 1.65F, 0}, {0, 1.75F, 0}, 0.05F);
    figure.add(naming.of(4), neck, {0, 1.75F, 0}, {0, 2, 0}, 0.1F);
    for (int side = 0; side < 2; ++side) {
        const auto at = [&](float x, float y, float z = 0) { return glm::vec3(side == 0 ? x : -x, y, z); };
        int joint = figure.add(naming.of(5, side), isBiped ? neck : chest, at(0.04F, 1.6F), at(0.2F, 1.6F), 0.05F);
        joint = figure.add(naming.of(6, side), joint, at(0.2F, 1.6F), at(0.5F, 1.6F), 0.05F);
        figure.add(naming.of(6, side) + "_twist", joint, at(0.35F, 1.6F), at(0.4F, 1.6F), 0.04F);
        joint = figure.add(naming.of(7, side), joint, at(0.5F, 1.6F), at(0.78F, 1.6F), 0.04F);
        figure.add(naming.of(8, side), joint, at(0.78F, 1.6F), at(0.96F, 1.6F), 0.04F);
        joint = figure.add(naming.of(9, side), isBiped ? spine : hips, at(0.1F, 1), at(0.1F, 0.55F), 0.08F);
        joint = figure.add(naming.of(10, side), joint, at(0.1F, 0.55F), at(0.1F, 0), 0.06F);
        joint = figure.add(naming.of(11, side), joint, at(0.1F, 0.1F));
        figure.addSkin(joint, at(0.1F, 0.05F, -0.05F), at(0.1F, 0.05F, 0.22F), 0.045F);
    }
    return figure.model;
}

inline RiggedModel dogNamed(const Naming& naming) {
    Figure figure;
    const int hips = figure.add(naming.of(0), 0, {0, 0.5F, -0.3F}, {0, 0.5F, 0}, 0.13F);
    const int chest = figure.add(naming.of(2), hips, {0, 0.5F, 0}, {0, 0.5F, 0.35F}, 0.14F);
    figure.add(naming.of(4), chest, {0, 0.6F, 0.35F}, {0, 0.7F, 0.6F}, 0.09F);
    figure.add("Bone.099", hips, {0, 0.55F, -0.35F}, {0, 0.6F, -0.6F}, 0.03F);
    for (int side = 0; side < 2; ++side) {
        const float x = side == 0 ? 0.1F : -0.1F;
        for (const auto& [bone, parent, z] : {std::tuple(6, chest, 0.28F), {9, hips, -0.28F}}) {
            const int upper = figure.add(naming.of(bone, side), parent, {x, 0.45F, z}, {x, 0.22F, z}, 0.05F);
            figure.add(naming.of(bone + 1, side), upper, {x, 0.22F, z}, {x, 0, z}, 0.04F);
        }
    }
    return figure.model;
}

} // namespace grandstand::skeletons
