#include "core/characters/motion/Reaches.h"

#include "core/characters/motion/BodyStance.h"

namespace grandstand {
namespace {

/// In metres, of an ordinary adult.
constexpr float usualArm = 0.545F;
constexpr float usualTrunk = 0.48F;
constexpr float usualThigh = 0.42F;

/// By the ways that the fingers point and the palm faces.
glm::quat handWith(glm::vec3 fingers, glm::vec3 palm) {
    return frameAlong(fingers, -palm);
}

/// A fist round something that runs along `pole`.
glm::quat fistRound(glm::vec3 pole, glm::vec3 knuckles) {
    const glm::vec3 back = glm::cross(pole, knuckles);
    return frameAlong(glm::cross(back, pole), back);
}

/// Takes the box for one with well rounded corners.
bool liesWithin(const Bounds& box, float margin, glm::vec3 point) {
    const glm::vec3 share = glm::abs(point - box.center()) / ((box.high - box.low) / 2.0F + margin);
    return glm::dot(share * share, share) < 1;
}

} // namespace

Reaches::Reaches(const BodyMeasures& body)
    : m_body(body), m_arm(body.arms[leftSide]), m_armSize(std::max(m_arm.length() / usualArm, 0.01F)),
      m_trunkSize((m_arm.root.y - body.pelvis.y) / usualTrunk),
      m_thighSize(glm::distance(body.legs[leftSide].root, body.legs[leftSide].middle) / usualThigh) {}

bool Reaches::reachesOverHead() const {
    return m_arm.bends && glm::distance(m_arm.root, {0, m_body.skull.high.y, m_arm.root.z}) < 0.92F * m_arm.length();
}

glm::vec3 Reaches::fromShoulder(glm::vec3 offset) const {
    return m_arm.root + offset * m_armSize;
}

glm::vec3 Reaches::beforeChest(float x, float underShoulder, float gap) const {
    return {x * m_armSize, m_arm.root.y - underShoulder * std::min(m_armSize, m_trunkSize),
            m_body.chestFront + gap * m_armSize};
}

Reach Reaches::aloft(glm::vec3 offset, glm::vec3 fingers, glm::vec3 palm, float curl) const {
    constexpr int mostSteps = 60;
    const glm::quat step(glm::vec3(0.004F, 0, -0.02F));
    glm::quat swing(1, 0, 0, 0);
    const auto touchesHead = [&](float share) {
        return liesWithin(m_body.skull, m_arm.palmDepth, fromShoulder(swing * offset * share));
    };
    for (int steps = 0; steps < mostSteps && (touchesHead(0.7F) || touchesHead(1) || touchesHead(1.15F)); ++steps) {
        swing = step * swing;
    }
    return {fromShoulder(swing * offset), swing * handWith(fingers, palm), swing * glm::vec3(1, -0.35F, 0.45F), curl};
}

Reach Reaches::ready() const {
    return {beforeChest(0.15F, 0.15F, 0.15F), handWith({-0.3F, 0.55F, 1}, {-1, 0, -0.2F}), {0.6F, -1, -0.3F}, 0.3F};
}

Reach Reaches::hanging() const {
    const float reach = 0.975F * (m_arm.length() + m_arm.toPalm);
    const float out =
        std::clamp(m_body.hipsHalfWidth + m_arm.palmDepth + 0.02F - m_arm.root.x, 0.07F * reach, 0.6F * reach);
    const glm::vec3 offset(out, -std::sqrt(0.98F * reach * reach - out * out), 0.14F * reach);
    return {m_arm.root + offset,
            handWith(offset + glm::vec3(-0.1F, 0, 0.12F) * reach, {-1, 0, -0.35F}),
            {0.35F, 0, -1},
            0.22F};
}

Reach Reaches::pocketed() const {
    return {{m_body.hipsHalfWidth - 0.055F, m_body.pelvis.y - 0.03F, m_body.pelvis.z + 0.045F},
            handWith({-0.4F, -1, 0.1F}, {-0.6F, 0, -0.8F}),
            {0.7F, 0, -1},
            0.15F};
}

Reach Reaches::onHip() const {
    return {
        {m_body.waistHalfWidth + 0.6F * m_arm.palmDepth, m_body.pelvis.y + 0.1F * m_trunkSize, m_body.pelvis.z + 0.04F},
        handWith({-0.45F, -0.6F, 0.7F}, {-1, 0.1F, -0.45F}),
        {1, 0, -0.5F},
        0.25F};
}

Reach Reaches::clasping(bool outer) const {
    return {{0.025F, m_body.pelvis.y + 0.08F * m_trunkSize, m_body.bellyFront + (outer ? 3 : 1.2F) * m_arm.palmDepth},
            handWith({-0.85F, -0.7F, 0.15F}, {-0.1F, 0, -1}),
            {1, -0.2F, -0.5F},
            0.35F};
}

Reach Reaches::folded(bool outer) const {
    const float front = std::max(m_body.chestFront, m_body.bellyFront) - m_body.chestFront;
    return {beforeChest(outer ? -0.125F : -0.11F, outer ? 0.17F : 0.25F, front + (outer ? 0.035F : 0.005F)),
            handWith({-1, outer ? 0.3F : 0.1F, -0.4F}, {0.3F, 0, -1}),
            {0.6F, -0.9F, 0.5F},
            0.4F};
}

Reach Reaches::atChin() const {
    return {{0.015F, m_body.skull.low.y - 0.045F * m_armSize, m_body.skull.high.z + 0.005F},
            handWith({-0.3F, 1, -0.1F}, {-0.5F, 0, -1}),
            {0.2F, -1, 0.4F},
            0.8F,
            0.8F};
}

Reach Reaches::followingThighs(Reach level) const {
    const LegMeasures& leg = m_body.legs[leftSide];
    const float stoop = m_body.seatedStoop();
    const float pelvis = sittingHeadOf(m_body.head.high.y) - (m_body.head.high.y - m_body.pelvis.y) * std::cos(stoop);
    const float rise = std::clamp((leg.middle.y - pelvis) / (m_thighSize * usualThigh), -0.4F, 0.4F);
    const glm::quat turn = pitchedBy(-stoop - std::asin(rise));
    level.palm = m_body.pelvis + turn * (level.palm - m_body.pelvis);
    level.hand = turn * level.hand;
    return level;
}

Reach Reaches::onThigh() const {
    if (m_thighSize < 0.6F) {
        Reach beside = hanging();
        const glm::quat forward = pitchedBy(-0.45F);
        return {m_arm.root + forward * (beside.palm - m_arm.root), forward * beside.hand, beside.elbow, 0.3F};
    }
    return followingThighs({m_body.pelvis + glm::vec3(m_body.legs[leftSide].root.x + 0.025F,
                                                      m_body.thighRadius + m_arm.palmDepth, 0.25F * m_thighSize),
                            handWith({-0.3F, -0.12F, 1}, {-0.2F, -1, 0}),
                            {0.6F, -0.2F, -1},
                            0.2F});
}

Reach Reaches::onKnee() const {
    Reach reach = onThigh();
    reach.palm += glm::vec3(0.02F, -0.01F, 0.07F) * m_thighSize;
    reach.elbow = {1, -0.2F, -0.6F};
    return reach;
}

Reach Reaches::inLap(bool outer) const {
    if (m_thighSize < 0.6F) {
        return onThigh();
    }
    return followingThighs({{0.025F, m_body.pelvis.y + m_body.thighRadius + (outer ? 2.6F : 1) * m_arm.palmDepth,
                             std::max(m_body.pelvis.z + 0.24F * m_thighSize, m_body.bellyFront + 0.07F)},
                            handWith({-0.8F, -0.2F, 0.7F}, {-0.2F, -1, -0.4F}),
                            {1, -0.4F, -0.6F},
                            0.35F});
}

Reach Reaches::clapping(float beat, float raised) const {
    const float open = 1 - beat;
    return {beforeChest(0.1F * open, 0.11F - 0.1F * raised + 0.015F * open, 0.17F - 0.015F * open) +
                glm::vec3(m_arm.palmDepth * (1 + 0.8F * open), 0, 0),
            handWith({-0.02F + 0.3F * open, 0.8F + 0.4F * raised, 0.8F}, {-1, 0, 0}),
            {0.7F, -1, -0.15F},
            0.04F + 0.08F * open};
}

Reach Reaches::clappingOverhead(float beat, float apart) const {
    const float open = 1 - beat;
    const glm::vec3 palm = fromShoulder({0, 0.52F - 0.1F * apart * open, 0.16F});
    return {{m_arm.palmDepth + apart * open * m_armSize, palm.y, palm.z},
            handWith({-0.02F + 1.1F * apart * open, 1, 0.15F}, {-1, 0, 0.6F * apart * open}),
            {1, -0.2F, 0.55F},
            0.04F + 0.08F * open};
}

Reach Reaches::praying(float beat) const {
    const float height = std::min(m_body.skull.low.y - 0.025F, m_arm.root.y + 0.1F * m_armSize);
    return {{m_arm.palmDepth, height + 0.02F * beat,
             std::max(m_body.skull.high.z + 0.06F, m_body.chestFront + 0.07F) - 0.012F * beat},
            handWith({-0.03F, 1, 0.12F}, {-1, 0, 0}),
            {0.55F, -1, 0.25F},
            0.03F,
            0.4F};
}

Reach Reaches::fistAtMouth() const {
    Reach reach = atChin();
    reach.palm += glm::vec3(0.01F, 0.045F, 0.045F);
    return reach;
}

Reach Reaches::onCrown() const {
    const Bounds& skull = m_body.skull;
    return {
        {0.85F * skull.high.x + m_arm.palmDepth, glm::mix(skull.low.y, skull.high.y, 0.84F), skull.center().z + 0.01F},
        handWith({-0.6F, 0.7F, -0.45F}, {-0.8F, -0.6F, 0}),
        {0.8F, 0, 0.75F},
        0.18F,
        1};
}

Reach Reaches::onFace() const {
    const Bounds& skull = m_body.skull;
    if (!reachesOverHead()) {
        // On the cheeks, which is as far as short arms get.
        return {
            {0.62F * skull.high.x, glm::mix(skull.low.y, skull.high.y, 0.2F), skull.high.z + 0.5F * m_arm.palmDepth},
            handWith({0, 1, 0.2F}, {-0.6F, 0, -1}),
            {0.7F, -1, 0.1F},
            0.12F,
            1};
    }
    return {{0.045F * m_armSize, glm::mix(skull.low.y, skull.high.y, 0.27F), skull.high.z + 0.4F * m_arm.palmDepth},
            handWith({-0.08F, 1, 0.05F}, {-0.5F, 0, -1}),
            {0.45F, -1, 0.4F},
            0.12F,
            1};
}

Reach Reaches::spread(float beat) const {
    return aloft(glm::mix(glm::vec3(0.2F, 0.6F, 0.1F), glm::vec3(0.19F, 0.46F, 0.17F), beat),
                 {0.28F - 0.2F * beat, 1, 0.12F}, {-0.35F, 0, 1}, 0.02F);
}

Reach Reaches::punching(float beat) const {
    return aloft(glm::mix(glm::vec3(0.11F, 0.62F, 0.08F), glm::vec3(0.13F, 0.38F, 0.15F), beat),
                 {0.1F - 0.3F * beat, 1, 0.1F}, {-0.75F, 0, 0.7F}, 1);
}

Reach Reaches::pumping(float beat) const {
    Reach reach = aloft(glm::mix(glm::vec3(0.09F, 0.23F, 0.23F), glm::vec3(0.06F, 0.04F, 0.25F), beat),
                        {-0.1F, 1, 0.1F + 0.3F * beat}, {-0.8F, 0, -0.6F}, 1);
    reach.elbow = {0.55F, -1, 0.2F};
    return reach;
}

Reach Reaches::saluting(float beat) const {
    return aloft(glm::mix(glm::vec3(0.12F, 0.56F, 0.24F), glm::vec3(0.1F, 0.38F, 0.1F), beat),
                 {0.15F - 0.3F * beat, 1, 0.5F - 0.7F * beat}, {-0.3F, -0.2F, 1}, 0.1F);
}

Reach Reaches::joined(float beat) const {
    // In metres: half a seat out, where a neighbour's hand is.
    constexpr float halfSeat = 0.26F;
    const float out = std::max((halfSeat - m_arm.root.x) / m_armSize, 0.04F);
    return aloft({out, 0.57F - 0.13F * beat, 0.06F + 0.05F * beat}, {-0.1F * beat, 1, 0.05F}, {-0.2F, 0, 1}, 0.75F);
}

Reach Reaches::holdingUpright(float raised) const {
    return {glm::mix(beforeChest(0.14F, 0.21F, 0.15F), fromShoulder({0.07F, 0.16F, 0.37F}), raised),
            fistRound(worldUp, {glm::mix(-0.55F, -0.2F, raised), 0, 1}),
            {0.5F + 0.5F * raised, -1, -0.4F + 0.4F * raised},
            0.62F};
}

Reach Reaches::shoulderingFlag() const {
    return {beforeChest(0.19F, 0.2F, 0.1F), fistRound({0.17F, 1, -0.55F}, {-0.2F, 0.5F, 1}), {0.4F, -1, -0.5F}, 0.95F};
}

Reach Reaches::wavingFlag(float swing, float surge) const {
    return {fromShoulder({0.075F + 0.075F * swing, 0.35F - 0.03F * swing * swing, 0.25F + 0.025F * surge}),
            fistRound({0.02F + 0.26F * swing, 1, -0.45F}, {-0.15F, 0.4F, 1}),
            {0.7F, -1, 0.3F},
            0.95F};
}

Reach Reaches::holdingScarf(float raised) const {
    const Reach low = scarfEnd({0.22F, m_body.pelvis.y + 0.09F, m_body.bellyFront + 0.085F}, 0.65F, {0.25F, -0.2F, -1});
    const Reach middle = scarfEnd(beforeChest(0.26F, 0.03F, 0.14F), 2.55F, {0.1F, -1, -0.1F});
    const Reach high = scarfEnd({0.305F, fromShoulder({0, 0.58F, 0}).y, m_arm.root.z + 0.08F}, 3, {0.55F, -0.5F, 0.8F});
    const float share = raised < 0.5F ? 2 * raised : 2 * raised - 1;
    Reach reach = raised < 0.5F ? mixed(low, middle, share) : mixed(middle, high, share);
    // It passes in front of the chest and the face.
    reach.palm.z += 0.3F * share * (1 - share);
    return reach;
}

Reach Reaches::scarfOnLap() const {
    return scarfEnd(onThigh().palm + glm::vec3(0.06F, 0.045F, 0.03F), 1.15F, {0.2F, -0.3F, -1});
}

Reach Reaches::scarfEnd(glm::vec3 palm, float pitch, glm::vec3 elbow) const {
    // The scarf follows both hands, and so stays flat only while they turn about the line between them.
    return {palm, pitchedBy(-pitch) * m_arm.hand, elbow, 0.95F};
}

} // namespace grandstand
