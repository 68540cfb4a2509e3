#include "core/characters/motion/BuiltInClips.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

/// From 0 at a phase of 0 to 1 at a half, and back.
float beatAt(float phase) {
    return 0.5F - 0.5F * std::cos(fullTurn * phase);
}

/// Hands part slowly, and come together fast.
float clapAt(float phase) {
    const float open = std::abs(std::cos(halfTurn * phase));
    return 1 - glm::mix(open, open * open, 0.35F);
}

/// A hand comes down by another way than it went up.
Reach circling(Reach reach, float phase) {
    reach.palm.z += 0.025F * std::sin(fullTurn * phase);
    return reach;
}

bool wavesFlag(BuiltInPose pose, const Mannerisms& mannerisms) {
    using enum BuiltInPose;
    return mannerisms.prop == Prop::Flag &&
           (pose == ArmsSpread || pose == FistsUp || pose == ScarfOverhead || pose == HandsJoined);
}

} // namespace

std::string_view builtInClipName(BuiltInPose pose, const Mannerisms& mannerisms) {
    return wavesFlag(pose, mannerisms) ? "flag-waving" : builtInPoseNames[static_cast<std::size_t>(pose)];
}

BuiltInClips::BuiltInClips(const BodyMeasures& body, const Mannerisms& mannerisms)
    : m_reaches(body), m_mannerisms(mannerisms), m_leadingSide(mannerisms.leadsWithLeft ? leftSide : rightSide),
      m_headCentimetre(0.01F / std::max(0.12F, 0.7F * body.head.radius())) {}

float BuiltInClips::trait(std::string_view purpose) const {
    return m_mannerisms.seed == 0 ? 0.5F : chance(m_mannerisms.seed, StableHash().add(purpose).value());
}

Gesture BuiltInClips::withArms(const Reach& leading, const Reach& other, float raised) const {
    Gesture gesture;
    Reach& first = gesture.arms[m_leadingSide];
    Reach& second = gesture.arms[1 - m_leadingSide];
    second = leading;
    if (m_mannerisms.prop == Prop::Flag) {
        first = m_reaches.shoulderingFlag();
        gesture.cloth = {.heading = {-0.15F, -0.5F, -1}, .folds = 0.95F};
    } else if (m_mannerisms.prop == Prop::Cup || m_mannerisms.prop == Prop::Phone) {
        first = m_reaches.holdingUpright(m_mannerisms.prop == Prop::Phone ? glm::mix(0.25F, 1.0F, raised) : raised);
    } else {
        first = leading;
        second = other;
    }
    return gesture;
}

Gesture BuiltInClips::withScarf(float raised) const {
    return {.arms = {m_reaches.holdingScarf(raised), m_reaches.holdingScarf(raised)}};
}

Gesture BuiltInClips::breathing(Gesture gesture, float phase, float glance) const {
    const float swing = std::cos(fullTurn * phase) * (trait("first glance") < 0.5F ? 1.0F : -1.0F);
    const float between = std::sin(fullTurn * phase);
    gesture.chest += glm::vec3(0.012F * between, 0.02F * swing, 0.008F * swing);
    gesture.head += m_headCentimetre * glm::vec3(-0.35F * between, glance * swing, -0.25F * swing);
    gesture.cloth.ripple = 0.05F;
    gesture.cloth.phase = phase;
    return gesture;
}

Gesture BuiltInClips::bouncing(Gesture gesture, float phase, float lookUp) const {
    const float tilt = 2 * trait("head tilt") - 1;
    gesture.chest.x += -0.035F + 0.06F * beatAt(phase - 0.06F);
    gesture.head += m_headCentimetre * glm::vec3(-lookUp + 1.1F * beatAt(phase - 0.14F),
                                                 0.5F * tilt * std::sin(fullTurn * phase), 0.5F * tilt);
    gesture.cloth.ripple = 0.15F;
    gesture.cloth.phase = phase;
    return gesture;
}

Gesture BuiltInClips::ready() const {
    return m_mannerisms.prop == Prop::Scarf ? withScarf(0.42F) : withArms(m_reaches.ready(), m_reaches.ready(), 0.1F);
}

Gesture BuiltInClips::upright() const {
    return m_mannerisms.prop == Prop::Scarf ? withScarf(0) : withArms(m_reaches.hanging(), m_reaches.hanging());
}

Gesture BuiltInClips::idle(bool isSeated) const {
    const Reaches& arm = m_reaches;
    if (m_mannerisms.prop == Prop::Scarf) {
        return isSeated ? withArms(arm.scarfOnLap(), arm.scarfOnLap()) : withScarf(0);
    }
    const auto both = [&](const Reach& reach) { return withArms(reach, reach); };
    switch (m_mannerisms.prop == Prop::None ? m_mannerisms.idlePose : IdlePose::ArmsDown) {
    case IdlePose::Folded:
        return withArms(arm.folded(true), arm.folded(false));
    case IdlePose::HandOnChin:
        return withArms(arm.atChin(), arm.folded(false));
    case IdlePose::Pockets:
        return isSeated ? withArms(arm.inLap(true), arm.inLap(false)) : both(arm.pocketed());
    case IdlePose::HandsOnHips:
        return both(isSeated ? arm.onKnee() : arm.onHip());
    case IdlePose::Clasped:
        return isSeated ? withArms(arm.inLap(true), arm.inLap(false))
                        : withArms(arm.clasping(true), arm.clasping(false));
    case IdlePose::ArmsDown:
        break;
    }
    return both(isSeated ? mixed(arm.onThigh(), arm.onKnee(), trait("hands forward")) : arm.hanging());
}

BuiltInClip BuiltInClips::watching() const {
    const auto loop = [this](bool isSeated) {
        return [this, still = idle(isSeated)](float phase) { return breathing(still, phase, 1.5F); };
    };
    return {3.6 + 1.4 * trait("calm"), 6, trait("mood") > 0.75F ? Expression::Glad : Expression::Calm, loop(false),
            loop(true)};
}

BuiltInClip BuiltInClips::clapping() const {
    const float height = trait("claps high");
    const double seconds = 0.4 + 0.12 * trait("claps slowly");
    if (m_mannerisms.prop != Prop::None) {
        // With a hand taken, they shake what they hold, or the other fist.
        return {seconds + 0.2, 8, Expression::Glad, [this](float phase) {
                    const float beat = beatAt(phase);
                    const Reach fist = m_reaches.pumping(0.6F + 0.6F * beat);
                    return bouncing(m_mannerisms.prop == Prop::Scarf ? withScarf(0.53F - 0.07F * beat)
                                                                     : withArms(fist, fist, 0.15F),
                                    phase, 0.4F);
                }};
    }
    return {seconds, 8, Expression::Glad, [this, height](float phase) {
                const Reach hand = height > 0.8F && m_reaches.reachesOverHead()
                                       ? m_reaches.clappingOverhead(clapAt(phase), 0.13F)
                                       : m_reaches.clapping(clapAt(phase), height);
                Gesture gesture = withArms(hand, hand);
                gesture.chest.x = 0.012F * beatAt(phase);
                gesture.head.x = m_headCentimetre * (0.4F * beatAt(phase - 0.12F) - 0.4F);
                return gesture;
            }};
}

BuiltInClip BuiltInClips::praying() const {
    return {3 + trait("calm"), 6, Expression::Worried, [this](float phase) {
                const Reach hand =
                    m_mannerisms.prop == Prop::None ? m_reaches.praying(beatAt(phase)) : m_reaches.fistAtMouth();
                Gesture gesture = m_mannerisms.prop == Prop::Scarf ? withScarf(0.5F) : withArms(hand, hand);
                gesture.head.x = m_headCentimetre * (0.6F * beatAt(phase) - 0.5F * trait("prays upwards"));
                return breathing(gesture, phase, 0.3F);
            }};
}

BuiltInClip BuiltInClips::armsSpread() const {
    return {0.8 + 0.2 * trait("waves slowly"), 10, trait("mood") < 0.3F ? Expression::Glad : Expression::Shouting,
            [this](float phase) {
                const float lag = 0.05F * trait("other arm lags");
                return bouncing(withArms(circling(m_reaches.spread(beatAt(phase)), phase),
                                         circling(m_reaches.spread(beatAt(phase - lag)), phase - lag),
                                         1 - 0.15F * beatAt(phase)),
                                phase, 1.7F);
            }};
}

BuiltInClip BuiltInClips::fistsUp() const {
    return {0.56 + 0.16 * trait("punches slowly"), 10, Expression::Shouting, [this](float phase) {
                const float style = trait("celebration");
                const Reach punch = circling(m_reaches.punching(beatAt(phase)), phase);
                const Reach pump = m_reaches.pumping(beatAt(phase) - 0.35F);
                const Reach inTurn = circling(m_reaches.punching(beatAt(phase + 0.5F)), phase + 0.5F);
                const float raised = 0.9F - 0.15F * beatAt(phase);
                if (style > 0.85F && m_mannerisms.prop == Prop::None) {
                    return bouncing(withArms(pump, pump), phase, 1);
                }
                const bool isUneven = style < 0.25F;
                Gesture gesture = withArms(punch, !isUneven ? punch : style < 0.12F ? pump : inTurn, raised);
                gesture.chest.z =
                    isUneven ? 0.04F * std::cos(fullTurn * phase) * (m_leadingSide == leftSide ? 1 : -1) : 0;
                return bouncing(gesture, phase, 1.4F);
            }};
}

BuiltInClip BuiltInClips::scarfOverhead() const {
    return {1.5 + 0.3 * trait("sways slowly"), 12, Expression::Shouting, [this](float phase) {
                Gesture gesture = withScarf(1 - 0.04F * beatAt(2 * phase));
                const float sway = std::cos(fullTurn * phase);
                gesture.chest.z = 0.075F * sway;
                gesture.head.z = -0.05F * sway;
                return bouncing(gesture, 2 * phase, 1.3F);
            }};
}

BuiltInClip BuiltInClips::chanting() const {
    const bool claps = m_mannerisms.prop == Prop::None && m_reaches.reachesOverHead() && trait("chant") < 0.55F;
    return {0.75 + 0.15 * trait("sways slowly"), 10, Expression::Shouting, [this, claps](float phase) {
                const Reach hand =
                    claps ? m_reaches.clappingOverhead(clapAt(phase), 0.3F) : m_reaches.saluting(beatAt(phase));
                return bouncing(withArms(hand, hand, 0.85F), phase, 1.2F);
            }};
}

BuiltInClip BuiltInClips::handsJoined() const {
    return {1, 10, trait("mood") > 0.6F ? Expression::Glad : Expression::Shouting, [this](float phase) {
                const Reach hand = m_reaches.joined(beatAt(phase));
                return bouncing(withArms(hand, hand, 0.6F), phase, 1.1F);
            }};
}

BuiltInClip BuiltInClips::headInHands() const {
    const bool hidesFace = trait("hides face") > 0.65F || !m_reaches.reachesOverHead();
    return {3 + trait("calm"), 6, Expression::Worried, [this, hidesFace](float phase) {
                const bool hasScarf = m_mannerisms.prop == Prop::Scarf;
                const Reach hand = hidesFace ? m_reaches.onFace() : m_reaches.onCrown();
                Gesture gesture = hasScarf ? withScarf(0) : withArms(hand, hand);
                gesture.head.x = m_headCentimetre * (hasScarf ? 4 : hidesFace ? 1.5F : -1.2F);
                return breathing(gesture, phase, 0.8F);
            }};
}

BuiltInClip BuiltInClips::flagWaving() const {
    return {1.1 + 0.2 * trait("waves slowly"), 16, Expression::Shouting, [this](float phase) {
                const float swing = std::cos(fullTurn * phase);
                const float surge = std::sin(fullTurn * phase);
                const Reach fist = m_reaches.punching(0.15F + 0.6F * beatAt(2 * phase));
                Gesture gesture = bouncing(withArms(fist, fist), 2 * phase, 1.5F);
                gesture.arms[m_leadingSide] = m_reaches.wavingFlag(swing, surge);
                gesture.chest.z = 0.035F * swing * (m_leadingSide == leftSide ? -1 : 1);
                // It flies inwards, over the head, and falls back as the pole comes after it.
                gesture.cloth = {.heading = {-1, 0, -0.5F - 0.45F * surge}, .ripple = 0.5F, .phase = 2 * phase};
                return gesture;
            }};
}

BuiltInClip BuiltInClips::of(BuiltInPose pose) const {
    if (wavesFlag(pose, m_mannerisms)) {
        return flagWaving();
    }
    const bool hasScarf = m_mannerisms.prop == Prop::Scarf;
    const auto shakingScarf = [this](double seconds, float dip) {
        return BuiltInClip{seconds, 10, Expression::Shouting, [this, dip](float phase) {
                               return bouncing(withScarf(1 - dip * beatAt(phase)), phase, 1.5F);
                           }};
    };
    switch (pose) {
    case BuiltInPose::Clapping:
        return clapping();
    case BuiltInPose::Praying:
        return praying();
    case BuiltInPose::ArmsSpread:
        return hasScarf ? shakingScarf(0.85, 0.08F) : armsSpread();
    case BuiltInPose::FistsUp:
        return hasScarf ? shakingScarf(0.62, 0.1F) : fistsUp();
    case BuiltInPose::ScarfOverhead:
        return hasScarf ? scarfOverhead() : chanting();
    case BuiltInPose::HandsJoined:
        return hasScarf ? shakingScarf(1, 0.07F) : handsJoined();
    case BuiltInPose::HeadInHands:
        return headInHands();
    case BuiltInPose::Watching:
        break;
    }
    return watching();
}

} // namespace grandstand
