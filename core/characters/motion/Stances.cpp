#include "core/characters/motion/Stances.h"

#include "core/characters/rig/HeadTop.h"

namespace grandstand {
namespace {

/// In metres.
constexpr float highestJump = 0.25F;
/// How far the trunk of somebody with short legs sinks before the legs follow it down.
constexpr float deepestDollSeat = 0.16F;
/// In radians.
constexpr float mostTiptoePitch = 0.6F;

/// How the body is held at one height of the head. Stances lie on straight lines between these.
struct Carriage {
    float head = 0;
    float lean = 0;
    float pelvisZ = standingHipsZ;
    /// How far the knees point outwards, against 1 forwards.
    float splay = 0;
    /// From 0 to 1.
    float crossLegged = 0;
};

Carriage carriageAt(std::span<const Carriage> keys, float head) {
    const auto next = std::ranges::find_if(keys, [&](const Carriage& key) { return key.head > head; });
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.end() ? keys.back() : keys.front();
    }
    const Carriage& last = *std::prev(next);
    const float share = (head - last.head) / (next->head - last.head);
    return {head, glm::mix(last.lean, next->lean, share), glm::mix(last.pelvisZ, next->pelvisZ, share),
            glm::mix(last.splay, next->splay, share), glm::mix(last.crossLegged, next->crossLegged, share)};
}

/// How far the lowest corner of a foot lies under its ankle.
float soleUnderAnkle(const LegMeasures& leg, glm::quat turn) {
    float lowest = 0;
    for (int corner = 0; corner < 8; ++corner) {
        lowest = std::min(lowest, (turn * (leg.foot.corner(corner) - leg.end)).y);
    }
    return -lowest;
}

class StanceSolver {
public:
    StanceSolver(const Character& character, const GesturePoser& poser, const JointPose& upright)
        : m_skeleton(poser.skeleton()), m_body(poser.body()), m_headTop(character.model, character.humanoid),
          m_uprightSkin(skinMatricesOf(character.model.joints, upright)),
          m_standingPelvis(m_body.standingPlace() * m_body.pelvis),
          m_standingHead(m_standingPelvis.y + headOverPelvis(0)), m_floor(m_body.standingPlace().shift.y),
          m_groundPelvis(m_floor + 1.15F * m_body.thighRadius), m_hasShortLegs(m_body.hasShortLegs()),
          m_carriages(m_hasShortLegs ? dollCarriages() : adultCarriages()) {}

    float standingHead() const { return m_standingHead; }

    BodyStance at(float head) const {
        const Carriage carriage = carriageAt(m_carriages, head);
        const float rise = std::max(head - m_standingHead, 0.0F);
        const float lowest = m_groundPelvis - (m_hasShortLegs ? deepestDollSeat : 0);
        const glm::vec3 pelvis(0, std::max(head - headOverPelvis(carriage.lean), lowest),
                               carriage.pelvisZ + 0.4F * std::min(rise, 0.08F));
        BoneMoves moves;
        moves.bones.fill(RigidMove::taking(m_body.pelvis, pelvis, pitchedBy(carriage.lean)));
        for (const int side : {leftSide, rightSide}) {
            const LegMeasures& leg = m_body.legs[side];
            glm::vec3 hip = onSide(side, moves[HumanoidBone::Hips]) * leg.root;
            hip.y = std::max(hip.y, m_groundPelvis) + hipTuckAt(pelvis.y);
            const Footing footing = rise > 0         ? risen(side, rise)
                                    : m_hasShortLegs ? stretchedOut(side, hip)
                                                     : planted(side, hip, carriage);
            moveLeg(moves, side, hip, footing);
        }
        return {m_skeleton.poseOf(moves), carriage.lean};
    }

private:
    /// Where a foot is, as if on the left.
    struct Footing {
        glm::vec3 ankle{0};
        glm::quat turn{1, 0, 0, 0};
        glm::vec3 knee{0, 0, 1};
    };

    float headOverPelvis(float lean) const {
        const glm::mat4 leaning = glm::mat4_cast(pitchedBy(lean));
        std::vector<glm::mat4> skin(m_uprightSkin.size());
        std::ranges::transform(m_uprightSkin, skin.begin(), [&](const glm::mat4& matrix) { return leaning * matrix; });
        return m_headTop.boundsIn(skin).high.y - (pitchedBy(lean) * m_standingPelvis).y;
    }

    /// Between the chair and standing, where modes hold heads for a long time, the hips rest against the chair's back
    /// and the trunk leans, so that the knees need not bend much.
    std::vector<Carriage> adultCarriages() const {
        const float sitting = sittingHeadOf(m_standingHead);
        const float slumped = slumpedHead * sitting / sittingHead;
        const float stoop = m_body.seatedStoop();
        const float onGround = std::min(m_groundPelvis + headOverPelvis(0.1F) + 0.03F, slumped - 0.1F);
        const auto rising = [&](float share) { return glm::mix(sitting, m_standingHead, share); };
        return {{onGround - 0.15F, 0.66F, -0.16F, 0.3F, 1},
                {onGround - 0.04F, 0.14F, -0.13F, 0.3F, 1},
                {onGround, 0.1F, -0.13F, 0.3F, 1},
                {slumped - 0.04F, 0.64F, -0.21F, 0.62F},
                {slumped + 0.01F, 0.6F, -0.21F, 0.6F},
                {sitting - 0.05F, stoop + 0.2F, -0.19F, 0.28F},
                {sitting, stoop, -0.18F, 0.18F},
                {rising(0.11F), stoop + 0.06F, -0.195F, 0.16F},
                {rising(0.33F), 0.29F, -0.245F, 0.1F},
                {rising(0.45F), 0.35F, -0.24F, 0.1F},
                {rising(0.67F), 0.34F, -0.16F, 0.1F},
                {rising(0.89F), 0.19F, 0.0F, 0.08F},
                {m_standingHead, 0, standingHipsZ, 0.05F}};
    }

    /// Legs too short for a chair stick out in front, as a doll's do. A big head gains nothing by leaning.
    std::vector<Carriage> dollCarriages() const {
        const float onGround = std::min(m_groundPelvis + headOverPelvis(0), m_standingHead - 0.01F);
        const float standingZ = m_standingPelvis.z;
        const float sittingZ = std::min(standingZ, -0.08F);
        return {{onGround - 0.35F, 0.22F, sittingZ},
                {onGround - 0.22F, 0.02F, sittingZ},
                {onGround, 0.02F, sittingZ},
                {glm::mix(onGround, m_standingHead, 0.6F), 0.1F, glm::mix(sittingZ, standingZ, 0.35F)},
                {m_standingHead, 0, standingZ}};
    }

    /// How far the hip joints slide up into the pelvis. Modes hold standing heads a few centimetres under most people's
    /// own, and knees must bend a long way to give so little.
    float hipTuckAt(float pelvis) const {
        constexpr float deepestTuck = 0.045F;
        const float drop = m_hasShortLegs ? 0 : m_standingPelvis.y - pelvis;
        return std::clamp(0.9F * drop, 0.0F, deepestTuck) * (1 - glm::smoothstep(0.08F, 0.3F, drop));
    }

    glm::vec3 standingAnkle(int side) const { return onSide(side, m_body.standingPlace()) * m_body.legs[side].end; }

    Footing planted(int side, glm::vec3 hip, const Carriage& carriage) const {
        const LegMeasures& leg = m_body.legs[side];
        const float crossed = carriage.crossLegged;
        const glm::quat turn =
            glm::slerp(glm::quat(1, 0, 0, 0), frameAlong({0.1F, -0.9F, 0.45F}, {1, 0.25F, 0.1F}), crossed);
        const glm::vec3 across(-0.04F, 0, hip.z + leg.length() * (side == leftSide ? 0.42F : 0.3F));
        const glm::vec3 ankle = glm::mix(standingAnkle(side), across, crossed);
        return {{ankle.x, glm::mix(ankle.y, 0.8F * soleUnderAnkle(leg, turn), std::min(1.0F, 4 * crossed)), ankle.z},
                turn,
                glm::mix(glm::vec3(carriage.splay, 0.3F, 1), glm::vec3(1, 0.5F, 0.5F), crossed)};
    }

    /// The heel slides forward as the hip comes down.
    Footing stretchedOut(int side, glm::vec3 hip) const {
        const LegMeasures& leg = m_body.legs[side];
        const float standing = m_floor + leg.root.y;
        const float sunk = std::clamp((standing - hip.y) / std::max(standing - m_groundPelvis, 0.01F), 0.0F, 1.0F);
        const float out = glm::smoothstep(0.35F, 1.0F, sunk);
        const float span = glm::distance(leg.root, leg.end);
        Footing footing{standingAnkle(side), pitchedBy(-1.2F * out * out), {0.1F, sunk, 1 - 0.9F * sunk}};
        if (!leg.bends) {
            footing.turn = glm::angleAxis(0.25F * out, worldUp) * pitchedBy(-1.5F * out);
            footing.ankle = hip + footing.turn * (leg.end - leg.root);
            footing.ankle.y = std::max(footing.ankle.y, m_floor + soleUnderAnkle(leg, footing.turn));
            return footing;
        }
        footing.ankle.y = m_floor + soleUnderAnkle(leg, footing.turn);
        const float drop = std::clamp(hip.y - footing.ankle.y, 0.0F, span);
        footing.ankle.z = glm::mix(footing.ankle.z, hip.z + std::sqrt(span * span - drop * drop), out);
        footing.ankle.x += 0.2F * span * sunk;
        return footing;
    }

    /// On tiptoe, and then off the ground with the knees a little bent.
    Footing risen(int side, float rise) const {
        const LegMeasures& leg = m_body.legs[side];
        const glm::vec3 ankle = standingAnkle(side);
        if (!leg.bends || !leg.hasAnkle) {
            return {.ankle = ankle + rise * worldUp};
        }
        const glm::vec3 fromToe = leg.end - glm::vec3(leg.end.x, leg.foot.low.y, leg.foot.high.z);
        const auto liftAt = [&](float pitch) { return pitchedBy(pitch) * fromToe - fromToe; };
        float pitch = 0;
        while (pitch < mostTiptoePitch && liftAt(pitch + 0.01F).y < rise) {
            pitch += 0.01F;
        }
        const glm::vec3 lift = liftAt(pitch);
        const float air = rise - lift.y;
        return {ankle + glm::vec3(0, rise + 0.22F * air, lift.z - 0.45F * air), pitchedBy(pitch), {0.1F, 0, 1}};
    }

    void moveLeg(BoneMoves& moves, int side, glm::vec3 hip, const Footing& footing) const {
        const LegMeasures& leg = m_body.legs[side];
        // A leg of one piece keeps its foot on the tread by sliding up into the trunk.
        const RigidMove whole = RigidMove::taking(leg.end, footing.ankle, footing.turn);
        const LimbMoves limb = leg.bends ? reachWith(leg, hip, footing.ankle, footing.knee) : LimbMoves{whole, whole};
        moves[onSide(side, HumanoidBone::LeftThigh)] = onSide(side, limb.upper);
        moves[onSide(side, HumanoidBone::LeftShin)] = onSide(side, limb.lower);
        moves[onSide(side, HumanoidBone::LeftFoot)] =
            onSide(side, RigidMove::taking(leg.end, limb.lower * leg.end, footing.turn));
    }

    const HumanoidSkeleton& m_skeleton;
    const BodyMeasures& m_body;
    HeadTop m_headTop;
    std::vector<glm::mat4> m_uprightSkin;
    glm::vec3 m_standingPelvis;
    float m_standingHead;
    /// The height of what the feet stand on, and that of the pelvis of somebody who sits on it.
    float m_floor;
    float m_groundPelvis;
    bool m_hasShortLegs;
    std::vector<Carriage> m_carriages;
};

} // namespace

std::vector<BodyStance> stancesOf(const Character& character, const GesturePoser& poser, const JointPose& upright) {
    const StanceSolver solver(character, poser, upright);
    const float steps = std::ceil((solver.standingHead() + highestJump - lowestStanceHead) / stanceHeadStep);
    std::vector<BodyStance> stances;
    for (int step = 0; step <= static_cast<int>(std::clamp(steps, 1.0F, 100.0F)); ++step) {
        stances.push_back(solver.at(lowestStanceHead + stanceHeadStep * static_cast<float>(step)));
    }
    return stances;
}

} // namespace grandstand
