#include "core/characters/rig/Placing.h"

#include "core/base/DisjointSets.h"
#include "core/characters/rig/HeadTop.h"
#include "core/characters/rig/HumanoidShape.h"

namespace grandstand {
namespace {

/// Scales, turns and then moves the whole model. A negative scale also mirrors it.
void transformWhole(RiggedModel& model, float scale, glm::quat turn, glm::vec3 move) {
    JointTransform& root = model.joints.front().rest;
    root = {turn * root.translation * scale + move, glm::normalize(turn * root.rotation), root.scale * scale};
}

/// Round the vertices that follow a joint for which `counts` holds.
template <class Test>
Bounds restBoundsOf(const RiggedModel& model, Test counts) {
    const std::vector<glm::mat4> skin = skinMatricesOf(model.joints, restPoseOf(model.joints));
    Bounds bounds;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            if (counts(vertex.joints.x)) {
                bounds.add(skinned(vertex, skin).position);
            }
        }
    }
    return bounds;
}

Bounds restBoundsOf(const RiggedModel& model) {
    return restBoundsOf(model, [](int) { return true; });
}

/// A rest pose often leans or twists a little, in a file whose axes are true.
glm::vec3 snappedToAxis(glm::vec3 direction, float degrees) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(direction[axis]) > std::cos(glm::radians(degrees))) {
            glm::vec3 snapped(0);
            snapped[axis] = glm::sign(direction[axis]);
            return snapped;
        }
    }
    return direction;
}

glm::vec3 chosenUpOf(CharacterUp up) {
    constexpr std::array<glm::vec3, characterUpNames.size()> axes{
        {{0, 1, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {-1, 0, 0}}};
    return axes[static_cast<std::size_t>(up)];
}

/// Y, unless it is a statue as long and as flat as a person who lies along Z. Its feet are then at the origin's end.
glm::vec3 upOfOtherModel(const RiggedModel& model) {
    const Bounds bounds = restBoundsOf(model);
    const glm::vec3 size = bounds.high - bounds.low;
    if (model.clips.empty() && size.y < 0.35F * size.z && size.x < 1.25F * size.z) {
        return {0, 0, bounds.center().z < -0.25F * size.z ? -1 : 1};
    }
    return worldUp;
}

glm::vec3 upOfHumanoid(const RestShape& shape, const HumanoidMap& humanoid) {
    using enum HumanoidBone;
    const auto footOf = [&](HumanoidBone thigh, HumanoidBone foot) {
        return humanoid[foot] >= 0 ? shape.positionOf(humanoid[foot]) : shape.carriedMiddleOf(humanoid[thigh]);
    };
    const glm::vec3 legs = (footOf(LeftThigh, LeftFoot) + footOf(RightThigh, RightFoot)) / 2.0F;
    return snappedToAxis(unitOr(shape.positionOf(humanoid[Head]) - legs, worldUp), 15);
}

void turnUpright(RiggedModel& model, const HumanoidMap& humanoid, const Person& person) {
    glm::vec3 up = chosenUpOf(person.up);
    glm::vec3 left(1, 0, 0);
    if (humanoid.isHumanoid()) {
        RestShape shape(model);
        if (shape.isMirrored(humanoid[HumanoidBone::Hips])) {
            transformWhole(model, -1, glm::angleAxis(halfTurn, left), glm::vec3(0));
            shape = RestShape(model);
        }
        up = person.up == CharacterUp::Auto ? upOfHumanoid(shape, humanoid) : up;
        left = snappedToAxis(leftAxisOf(shape, humanoid), 12);
    } else if (person.up == CharacterUp::Auto) {
        up = upOfOtherModel(model);
    }
    const glm::vec3 front = unitOr(glm::cross(left, up), {0, 0, 1});
    const glm::quat upright = glm::quat_cast(glm::transpose(glm::mat3(glm::cross(up, front), up, front)));
    transformWhole(model, 1, glm::angleAxis(glm::radians(static_cast<float>(person.turn)), worldUp) * upright,
                   glm::vec3(0));
}

void fitToHeight(RiggedModel& model, const HumanoidMap& humanoid, float height) {
    using enum HumanoidBone;
    const JointPose rest = restPoseOf(model.joints);
    const Bounds whole = restBoundsOf(model);
    const glm::vec3 size = whole.high - whole.low;
    glm::vec3 ground = atHeight(inPlan(whole.center()), whole.low.y);
    float tallness = size.y;
    if (humanoid.isHumanoid()) {
        const Bounds legs = restBoundsOf(model, [&](int joint) {
            return std::ranges::any_of(std::array{LeftThigh, RightThigh, LeftFoot, RightFoot},
                                       [&](HumanoidBone bone) { return isUnder(model.joints, joint, humanoid[bone]); });
        });
        const float top = HeadTop(model, humanoid).boundsIn(skinMatricesOf(model.joints, rest)).high.y;
        // An up axis that the artist chose may lay it flat or stand it on its head.
        if (!legs.empty() && top - legs.low.y > 0.4F * size.y) {
            ground = atHeight(inPlan(jointMatricesOf(model.joints, rest)[humanoid[Hips]][3]), legs.low.y);
            tallness = top - legs.low.y;
        }
    }
    // Outstretched arms are about as wide as a person is tall. What is wider or deeper is fitted to the seat instead.
    if (!humanoid.isHumanoid() && (size.x > 1.25F * size.y || size.z > 0.9F * size.y)) {
        constexpr float lengthPerHeight = 0.6F;
        tallness = std::max(size.x, size.z) / lengthPerHeight;
    } else if (tallness < 0.3F * std::max(size.x, size.z) && tallness == size.y) {
        tallness = std::max(size.x, size.z);
    }
    const float scale = tallness > 0 ? height / tallness : 1;
    transformWhole(model, scale, glm::quat(1, 0, 0, 0), -ground * scale);
}

/// Joints that share a vertex share a space. Each such space is moved to where the rest pose puts its first joint.
void rebindNearRestPose(RiggedModel& model) {
    DisjointSets spaces(model.joints.size());
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            for (int influence = 1; influence < 4 && vertex.weights[influence] > 0; ++influence) {
                const auto first = spaces.leaderOf(vertex.joints.x);
                const auto second = spaces.leaderOf(vertex.joints[influence]);
                spaces.join(std::max(first, second), std::min(first, second));
            }
        }
    }
    std::vector<glm::mat4> moves = skinMatricesOf(model.joints, restPoseOf(model.joints));
    for (std::size_t joint = 0; joint < moves.size(); ++joint) {
        moves[joint] = moves[spaces.leaderOf(joint)];
        // A part may be hidden in the rest pose by a scale of 0.
        if (!(std::abs(glm::determinant(glm::dmat4(moves[joint]))) > 1e-24)) {
            moves[joint] = glm::mat4(1);
        }
        glm::mat4& inverseBind = model.joints[joint].inverseBind;
        inverseBind = glm::dmat4(inverseBind) * glm::inverse(glm::dmat4(moves[joint]));
    }
    for (RiggedPart& part : model.parts) {
        for (RiggedVertex& vertex : part.vertices) {
            const glm::mat4& move = moves[vertex.joints.x];
            vertex.position = move * glm::vec4(vertex.position, 1);
            const glm::vec3 normal = move * glm::vec4(vertex.normal, 0);
            vertex.normal = unitOr(normal / glm::length(move[0]), worldUp);
        }
    }
}

/// A mirror anywhere between the file and here turns a part's triangles inside out.
void windWithNormals(RiggedPart& part) {
    float agreement = 0;
    for (std::size_t first = 0; first < part.indices.size(); first += 3) {
        const auto corner = [&](int which) { return part.vertices[part.indices[first + which]]; };
        agreement += glm::dot(corner(0).normal, glm::cross(corner(1).position - corner(0).position,
                                                           corner(2).position - corner(0).position));
    }
    for (std::size_t first = 0; agreement < 0 && first < part.indices.size(); first += 3) {
        std::swap(part.indices[first + 1], part.indices[first + 2]);
    }
}

} // namespace

RiggedModel placedUpright(RiggedModel model, const HumanoidMap& humanoid, const Person& person) {
    turnUpright(model, humanoid, person);
    fitToHeight(model, humanoid, static_cast<float>(person.height));
    rebindNearRestPose(model);
    std::ranges::for_each(model.parts, windWithNormals);
    for (AnimationClip& clip : model.clips) {
        for (JointPose& frame : clip.frames) {
            frame.front() = model.joints.front().rest;
        }
    }
    return model;
}

} // namespace grandstand
