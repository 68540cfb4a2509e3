#include "core/characters/motion/BodyMeasures.h"

#include "core/characters/motion/BodyStance.h"

namespace grandstand {
namespace {

/// The skin at rest, by the bone that it follows most.
class SkinByBone {
public:
    SkinByBone(const RiggedModel& model, const HumanoidSkeleton& skeleton) {
        const std::vector<glm::mat4> skin = skinMatricesOf(model.joints, restPoseOf(model.joints));
        for (const RiggedPart& part : model.parts) {
            for (const RiggedVertex& vertex : part.vertices) {
                m_points[static_cast<std::size_t>(skeleton.leaderOf(vertex.joints.x))].emplace_back(
                    skin[vertex.joints.x] * glm::vec4(vertex.position, 1));
            }
        }
    }

    std::span<const glm::vec3> of(HumanoidBone bone) const { return m_points[static_cast<std::size_t>(bone)]; }

    /// Round the points of `bones` that lie between two heights, as if on the left, or else `fallback`.
    Bounds slice(std::initializer_list<HumanoidBone> bones, float low, float high, const Bounds& fallback,
                 int side = leftSide) const {
        Bounds bounds;
        for (const HumanoidBone bone : bones) {
            for (const glm::vec3 point : of(bone)) {
                if (point.y >= low && point.y <= high) {
                    bounds.add(onSide(side, point));
                }
            }
        }
        return bounds.empty() ? fallback : bounds;
    }

    Bounds whole(std::initializer_list<HumanoidBone> bones, const Bounds& fallback, int side = leftSide) const {
        return slice(bones, std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max(), fallback, side);
    }

private:
    std::array<std::vector<glm::vec3>, humanoidBoneNames.size()> m_points;
};

Bounds cubeAround(glm::vec3 middle, float half) {
    return {middle - half, middle + half};
}

/// Where the wrist would be on a bone that runs on to the fingertips.
glm::vec3 wristWithin(const SkinByBone& skin, HumanoidBone bone, int side, glm::vec3 start, float share) {
    const Bounds bounds = skin.whole({bone}, cubeAround(start + glm::vec3(0.1F, -0.1F, 0), 0.1F), side);
    const glm::vec3 along = unitOr(bounds.center() - start, {1, 0, 0});
    float length = 0.05F;
    for (const glm::vec3 point : skin.of(bone)) {
        length = std::max(length, glm::dot(onSide(side, point) - start, along));
    }
    return start + along * length * share;
}

/// An elbow bends forward in both a T and an A pose. One that is well bent at rest shows its own hinge.
glm::vec3 elbowHingeOf(const Limb& arm) {
    const glm::vec3 upper = unitOr(arm.middle - arm.root, {1, 0, 0});
    const glm::vec3 shown = glm::cross(upper, unitOr(arm.end - arm.middle, upper));
    const glm::vec3 usual = unitOr(glm::cross(upper, {0, 0, 1}), -worldUp);
    return unitOr(usual + shown * 4.0F * glm::smoothstep(0.25F, 0.6F, glm::length(shown)), usual);
}

void measureHand(ArmMeasures& arm, std::span<const glm::vec3> points, int side) {
    // Those of an ordinary hand, as shares of the arm. What it holds may follow it too, and so these bound the skin's.
    const float usualLength = 0.33F * arm.length();
    const float usualDepth = 0.03F * arm.length();
    Bounds bounds;
    for (const glm::vec3 point : points) {
        bounds.add(glm::conjugate(arm.hand) * (onSide(side, point) - arm.end));
    }
    const bool isBare = !bounds.empty() && bounds.high.x < 2 * usualLength && bounds.high.z < 1.5F * usualLength;
    const bool isMitten = isBare && std::min(bounds.high.y, -bounds.low.y) > 3 * usualDepth;
    arm.toPalm = 0.45F * (isBare ? std::max(bounds.high.x, 0.5F * usualLength) : usualLength);
    arm.palmDepth = isMitten ? 0.8F * std::min(bounds.high.y, -bounds.low.y) : usualDepth;
}

ArmMeasures measureArm(const Character& character, const HumanoidSkeleton& skeleton, const SkinByBone& skin, int side) {
    const HumanoidBone upper = onSide(side, HumanoidBone::LeftUpperArm);
    const HumanoidBone forearm = onSide(side, HumanoidBone::LeftForearm);
    const HumanoidBone hand = onSide(side, HumanoidBone::LeftHand);
    const auto restOf = [&](HumanoidBone bone) { return onSide(side, skeleton.restOf(bone)); };
    ArmMeasures arm;
    arm.bends = skeleton.has(forearm);
    arm.hasWrist = skeleton.has(hand);
    arm.root = restOf(upper);
    if (arm.hasWrist) {
        arm.end = restOf(hand);
    } else {
        arm.end = arm.bends ? wristWithin(skin, forearm, side, restOf(forearm), 0.62F)
                            : wristWithin(skin, upper, side, arm.root, 0.75F);
    }
    arm.middle = arm.bends ? restOf(forearm) : (arm.root + arm.end) / 2.0F;
    arm.hinge = elbowHingeOf(arm);
    arm.fingers = Fingers(character.model.joints, skeleton, character.humanoid[hand], side);
    arm.hand = arm.fingers.handFrame(unitOr(arm.end - arm.middle, {1, 0, 0}));
    const bool holdsProp = character.mannerisms.prop != Prop::None;
    measureHand(arm, holdsProp ? std::span<const glm::vec3>() : skin.of(hand), side);
    if (!arm.hasWrist) {
        const glm::vec3 size = [&] {
            const Bounds bounds = skin.whole({arm.bends ? forearm : upper}, cubeAround(arm.end, 0.04F));
            return bounds.high - bounds.low;
        }();
        arm.palmDepth = 0.4F * std::min({size.x, size.y, size.z});
    }
    return arm;
}

LegMeasures measureLeg(const HumanoidSkeleton& skeleton, const SkinByBone& skin, int side) {
    const HumanoidBone thigh = onSide(side, HumanoidBone::LeftThigh);
    const HumanoidBone shin = onSide(side, HumanoidBone::LeftShin);
    const HumanoidBone foot = onSide(side, HumanoidBone::LeftFoot);
    const auto restOf = [&](HumanoidBone bone) { return onSide(side, skeleton.restOf(bone)); };
    LegMeasures leg;
    leg.bends = skeleton.has(shin);
    leg.hasAnkle = skeleton.has(foot);
    leg.root = restOf(thigh);
    leg.end = leg.hasAnkle ? restOf(foot) : restOf(leg.bends ? shin : thigh) * glm::vec3(1, 0.1F, 1);
    leg.middle = leg.bends ? restOf(shin) : (leg.root + leg.end) / 2.0F;
    leg.foot = skin.slice({thigh, shin, foot}, -1, 0.12F * leg.root.y,
                          cubeAround(atHeight(inPlan(leg.end), 0.04F), 0.04F), side);
    return leg;
}

void measureTrunk(BodyMeasures& body, const SkinByBone& skin) {
    using enum HumanoidBone;
    const float height = body.arms[leftSide].root.y - body.pelvis.y;
    const Bounds trunk = skin.whole({Hips, Spine, Chest}, cubeAround(body.pelvis, 0.15F));
    const auto between = [&](float low, float high) {
        return skin.slice({Hips, Spine, Chest}, body.pelvis.y + low * height, body.pelvis.y + high * height, trunk);
    };
    // The narrower side, since a pouch or a sword hangs on one.
    const auto halfWidthOf = [](const Bounds& bounds) { return std::min(bounds.high.x, -bounds.low.x); };
    body.chestFront = between(0.5F, 1).high.z;
    body.bellyFront = between(0, 0.55F).high.z;
    body.waistHalfWidth = halfWidthOf(between(0.1F, 0.45F));
    const LegMeasures& leg = body.legs[leftSide];
    body.hipsHalfWidth = halfWidthOf(
        skin.slice({Hips, Spine, LeftThigh, RightThigh}, leg.middle.y, body.pelvis.y + 0.2F * height, trunk));
    const Bounds thigh = skin.slice({LeftThigh}, leg.middle.y, leg.root.y, cubeAround(leg.root, 0.075F));
    body.thighRadius = std::clamp(0.45F * (thigh.high.z - thigh.low.z), 0.03F, 0.14F);
}

void measureHead(BodyMeasures& body, const HumanoidSkeleton& skeleton, const SkinByBone& skin) {
    const glm::vec3 joint = skeleton.restOf(HumanoidBone::Head);
    body.head = skin.whole({HumanoidBone::Head}, cubeAround(joint + 0.1F * worldUp, 0.1F));
    const float height = body.head.high.y - joint.y;
    const Bounds face = skin.slice({HumanoidBone::Head}, joint.y - 0.1F * height, joint.y + 0.3F * height, body.head);
    const Bounds brow = skin.slice({HumanoidBone::Head}, joint.y + 0.3F * height, body.head.high.y, body.head);
    // The chin is the lowest of what lies well forward.
    float chin = joint.y;
    for (const glm::vec3 point : skin.of(HumanoidBone::Head)) {
        chin = point.z > glm::mix(joint.z, face.high.z, 0.6F) ? std::min(chin, point.y) : chin;
    }
    chin = std::max(chin, joint.y - 0.45F * height);
    const float halfWidth = std::min({brow.high.x, -brow.low.x, 0.55F * (body.head.high.y - chin)});
    body.skull = {{-halfWidth, chin, std::max(brow.low.z, face.high.z - 2.5F * halfWidth)},
                  {halfWidth, body.head.high.y, face.high.z}};
}

} // namespace

bool BodyMeasures::standsOnChair() const {
    constexpr float tallest = 1.4F;
    return head.high.y < tallest && pelvis.y < cartoonLegsShare * head.high.y;
}

float BodyMeasures::seatedStoop() const {
    const float excess = chairPanHeight + thighRadius + head.high.y - pelvis.y - sittingHeadOf(head.high.y);
    return std::clamp(2 * excess, 0.04F, 0.22F);
}

RigidMove BodyMeasures::standingPlace() const {
    const glm::vec3 underPelvis =
        standsOnChair() ? glm::vec3(0, chairPanHeight, hipsZOnChair) : glm::vec3(0, 0, standingHipsZ);
    return {.shift = underPelvis - atHeight(inPlan(pelvis), 0)};
}

BodyMeasures measureBody(const Character& character, const HumanoidSkeleton& skeleton) {
    const SkinByBone skin(character.model, skeleton);
    BodyMeasures body;
    for (const int side : {leftSide, rightSide}) {
        body.arms[side] = measureArm(character, skeleton, skin, side);
        body.legs[side] = measureLeg(skeleton, skin, side);
        body.pelvis += onSide(side, body.legs[side].root) / 2.0F;
    }
    measureTrunk(body, skin);
    measureHead(body, skeleton, skin);
    return body;
}

} // namespace grandstand
