#include "core/art/spectators/Poses.h"

#include "core/runtime/pack/SpriteCell.h"

namespace grandstand::figures {
namespace {

constexpr float shoulderHeight = 1.383F;
constexpr float upperArmLength = 0.29F;
constexpr float forearmLength = 0.255F;

/// Where neighbours' hands meet, in true metres: half a seat out, and within the shortest person's reach.
constexpr glm::vec2 joinedHands{0.25F, 1.82F};

/// For the arm on +X. The elbow goes as near its hint as the bones allow.
struct Reach {
    glm::vec3 elbowHint;
    glm::vec3 wrist;
    glm::vec3 pointing;
    Grip grip;
};

struct Gesture {
    Reach leading;
    Reach other;
    Prop prop = Prop::None;
};

constexpr Reach hanging{{0.25F, 1.12F, -0.05F}, {0.215F, 0.865F, 0.09F}, {-0.25F, -1, 0.1F}, Grip::Edge};
constexpr Reach pocketed{{0.3F, 1.14F, -0.08F}, {0.14F, 0.94F, 0.075F}, {-0.5F, -1, 0}, Grip::Hidden};
constexpr Reach onHip{{0.38F, 1.18F, -0.1F}, {0.2F, 1.02F, 0.06F}, {-0.8F, -0.6F, 0.5F}, Grip::Open};
constexpr Reach clasping{{0.26F, 1.12F, 0.02F}, {0.065F, 1, 0.18F}, {-1, -0.7F, 0.1F}, Grip::Fist};
constexpr Reach foldedOver{{0.22F, 1.1F, 0.12F}, {-0.07F, 1.2F, 0.19F}, {-1, 0.45F, -0.5F}, Grip::Fist};
constexpr Reach foldedUnder{{0.22F, 1.1F, 0.1F}, {-0.07F, 1.14F, 0.15F}, {-1, 0.3F, -0.6F}, Grip::Fist};
constexpr Reach atChin{{0.14F, 1.1F, 0.15F}, {0.035F, 1.43F, 0.16F}, {-0.3F, 1, -0.1F}, Grip::Fist};
constexpr Reach holdingCup{{0.26F, 1.1F, 0}, {0.165F, 1.23F, 0.23F}, {-1, 0.45F, 0.4F}, Grip::Fist};
constexpr Reach holdingPhone{{0.24F, 1.1F, 0.08F}, {0.12F, 1.3F, 0.26F}, {-0.5F, 1, 0.1F}, Grip::Fist};
constexpr Reach praying{{0.22F, 1.1F, 0.12F}, {0.028F, 1.39F, 0.2F}, {-0.13F, 1, 0}, Grip::Edge};
constexpr Reach onCrown{{0.36F, 1.6F, 0.14F}, {0.125F, 1.69F, 0.04F}, {-0.75F, 0.7F, 0.1F}, Grip::Edge};
constexpr Reach onFace{{0.24F, 1.2F, 0.18F}, {0.055F, 1.49F, 0.15F}, {-0.05F, 1, -0.1F}, Grip::Open};

using Frames = std::array<Reach, 2>;
constexpr Frames clappingAtChest{{{{0.3F, 1.12F, 0.05F}, {0.135F, 1.31F, 0.25F}, {-0.1F, 1, 0.4F}, Grip::Edge},
                                  {{0.27F, 1.12F, 0.08F}, {0.038F, 1.31F, 0.26F}, {-0.3F, 1, 0.4F}, Grip::Edge}}};
constexpr Frames clappingOverhead{{{{0.3F, 1.6F, 0.2F}, {0.15F, 1.84F, 0.14F}, {-0.15F, 1, 0}, Grip::Edge},
                                   {{0.27F, 1.6F, 0.2F}, {0.04F, 1.85F, 0.14F}, {-0.28F, 1, 0}, Grip::Edge}}};
constexpr Frames spread{{{{0.29F, 1.65F, 0.1F}, {0.365F, 1.87F, 0.18F}, {0.25F, 1, 0.3F}, Grip::Open},
                         {{0.3F, 1.55F, 0.2F}, {0.365F, 1.78F, 0.26F}, {0.25F, 1, 0.3F}, Grip::Open}}};
constexpr Frames punching{{{{0.3F, 1.66F, 0.05F}, {0.28F, 1.92F, 0.06F}, {0, 1, 0}, Grip::Fist},
                           {{0.35F, 1.5F, 0.2F}, {0.29F, 1.76F, 0.16F}, {-0.2F, 1, 0}, Grip::Fist}}};
constexpr Reach pumping{{0.32F, 1.25F, 0.15F}, {0.28F, 1.52F, 0.22F}, {-0.15F, 1, 0}, Grip::Fist};
constexpr Frames scarfAloft{{{{0.3F, 1.65F, 0.04F}, {0.32F, 1.91F, 0.06F}, {0.1F, 1, 0}, Grip::Fist},
                             {{0.31F, 1.6F, 0.12F}, {0.315F, 1.87F, 0.08F}, {0.05F, 1, 0}, Grip::Fist}}};

Gesture watching(IdlePose idlePose) {
    switch (idlePose) {
    case IdlePose::Folded:
        return {foldedOver, foldedUnder};
    case IdlePose::HandOnChin:
        return {atChin, foldedUnder};
    case IdlePose::Cup:
        return {holdingCup, hanging, Prop::Cup};
    case IdlePose::Phone:
        return {holdingPhone, hanging, Prop::Phone};
    case IdlePose::Pockets:
        return {pocketed, pocketed};
    case IdlePose::HandsOnHips:
        return {onHip, onHip};
    case IdlePose::Clasped:
        return {clasping, clasping};
    case IdlePose::ArmsDown:
        break;
    }
    return {hanging, hanging};
}

Reach joining(const Figure& figure) {
    const glm::vec2 palm = (joinedHands - glm::vec2(0, 0.06F * static_cast<float>(figure.frame))) / figure.scale;
    return {{0.33F, 1.58F, 0.22F}, {palm.x, palm.y - Arm::wristToPalm, 0.05F}, worldUp, Grip::Fist};
}

/// Nobody holds both arms quite alike, or quite as a neighbour does.
Gesture loosened(const Figure& figure, Gesture gesture) {
    gesture.leading.wrist -= glm::vec3(0.04F, 0.03F, 0) * std::abs(figure.trait("leading arm"));
    gesture.other.wrist -= glm::vec3(0.03F, 0.09F, 0) * std::abs(figure.trait("other arm"));
    return gesture;
}

Gesture gestureOf(const Figure& figure, BuiltInPose pose) {
    const auto both = [](const Reach& reach, Prop prop = Prop::None) { return Gesture{reach, reach, prop}; };
    const int frame = figure.frame;
    const Prop flag = figure.person.wavesFlag ? Prop::Flag : Prop::None;
    switch (pose) {
    case BuiltInPose::Clapping:
        return both(figure.trait("claps high") > 0.55F ? clappingOverhead[frame] : clappingAtChest[frame]);
    case BuiltInPose::Praying:
        return both(praying);
    case BuiltInPose::ArmsSpread:
        return loosened(figure, {figure.person.wavesFlag ? punching[frame] : spread[frame], spread[frame], flag});
    case BuiltInPose::FistsUp: {
        const float style = figure.trait("celebration");
        return loosened(figure,
                        {punching[frame], style < -0.5F ? pumping : punching[style < 0 ? 1 - frame : frame], flag});
    }
    case BuiltInPose::ScarfOverhead:
        return both(scarfAloft[frame], Prop::Scarf);
    case BuiltInPose::HandsJoined:
        return both(joining(figure));
    case BuiltInPose::HeadInHands:
        return both(figure.trait("hides face") > 0.3F ? onFace : onCrown);
    case BuiltInPose::Watching:
        break;
    }
    return watching(figure.person.idlePose);
}

Expression expressionOf(const Figure& figure, BuiltInPose pose) {
    const float mood = figure.trait("mood");
    const float breath = 0.2F * static_cast<float>(figure.frame);
    switch (pose) {
    case BuiltInPose::Clapping:
        return {.mouthOpen = 0.2F + 0.2F * mood, .smile = 0.8F, .brows = 0.2F, .squint = 0.15F};
    case BuiltInPose::Praying:
        return {.smile = -0.4F, .worry = 1, .squint = mood > 0.3F ? 1.0F : 0.0F};
    case BuiltInPose::ArmsSpread:
        return {.mouthOpen = 0.85F - breath, .smile = 0.9F, .brows = 0.8F};
    case BuiltInPose::FistsUp:
        return {.mouthOpen = 1 - breath, .smile = 0.8F, .brows = 0.4F + 0.6F * mood, .squint = 0.35F};
    case BuiltInPose::ScarfOverhead:
    case BuiltInPose::HandsJoined:
        return {.mouthOpen = 0.8F - 1.5F * breath, .smile = 0.3F + 0.3F * mood, .brows = 0.5F};
    case BuiltInPose::HeadInHands:
        return {.mouthOpen = 0.3F + 0.3F * mood, .smile = -0.9F, .brows = 0.3F, .worry = 1, .squint = 0.3F};
    case BuiltInPose::Watching:
        break;
    }
    return {.mouthOpen = mood > 0.6F ? 0.22F : 0, .smile = 0.35F + 0.55F * mood, .worry = mood < -0.5F ? 0.5F : 0};
}

glm::vec3 elbowBetween(glm::vec3 shoulder, glm::vec3 wrist, glm::vec3 hint) {
    const float distance = glm::distance(shoulder, wrist);
    const glm::vec3 axis = (wrist - shoulder) / distance;
    const float along = (squared(upperArmLength) - squared(forearmLength) + squared(distance)) / (2 * distance);
    const glm::vec3 outward = unitOr(hint - shoulder - axis * glm::dot(hint - shoulder, axis), {1, 0, 0});
    return shoulder + axis * along + outward * std::sqrt(std::max(squared(upperArmLength) - squared(along), 0.0F));
}

Arm armOf(const Figure& figure, Reach reach, float side) {
    const float raised = ramp(1.45F, 1.85F, reach.wrist.y);
    const float tilt = side * figure.shoulderTilt * figure.shoulderHalfWidth;
    const glm::vec3 shoulder(figure.shoulderHalfWidth - 0.02F * raised, shoulderHeight + tilt + 0.04F * raised, 0);
    const float belly = ramp(1.35F, 1.1F, reach.wrist.y) * (figure.person.body.girth - 0.3F);
    reach.wrist += belly * glm::vec3(0.2F * reach.wrist.x, 0, 0.06F);
    reach.wrist.x += side * figure.hipShift * ramp(1.3F, 0.95F, reach.wrist.y);
    const glm::vec3 mirror(side, 1, 1);
    return {side,
            shoulder * mirror,
            elbowBetween(shoulder, reach.wrist, reach.elbowHint) * mirror,
            reach.wrist * mirror,
            glm::normalize(reach.pointing) * mirror,
            reach.grip};
}

HeadFrame headOf(const Figure& figure) {
    // Heads vary less than heights do.
    const float size = (figure.isFemale() ? 0.99F : 1.03F) / std::sqrt(figure.scale);
    const float breadth = 0.98F + 0.08F * figure.person.body.girth + 0.03F * figure.trait("head width");
    return {{0, builtInHeadLine - HeadFrame::skullTop * size, 0.015F},
            size * glm::vec3(breadth, 1, 1),
            0.1F * figure.trait("lean"),
            0.017F * figure.trait("turn")};
}

Features featuresOf(const Figure& figure) {
    const float length = figure.trait("face length");
    const float female = figure.isFemale() ? 1 : 0;
    return {.eyeX = 0.031F + 0.002F * figure.trait("eye spacing"),
            .eyeOpening = 0.95F + 0.15F * female + 0.2F * figure.trait("eye size"),
            .browY = 0.0195F + 0.002F * female + 0.0025F * figure.trait("brow height"),
            .browWeight = 1 - 0.28F * female + 0.2F * figure.trait("brow weight"),
            .noseY = -0.04F + 0.002F * female - 0.004F * length,
            .noseWidth = 1.05F - 0.2F * female + 0.2F * figure.trait("nose width"),
            .mouthY = -0.068F + 0.002F * female - 0.003F * length,
            .mouthWidth = 1.04F + 0.12F * figure.trait("mouth width"),
            .lipFullness = 0.95F + 0.15F * female + 0.2F * figure.trait("lips")};
}

} // namespace

Figure posedFigure(int id, BuiltInPose pose, int frame) {
    Figure figure{};
    figure.person = people()[id];
    figure.id = id;
    figure.frame = frame;
    const Physique& body = figure.person.body;
    figure.scale = body.height / builtInHeadLine;
    figure.shoulderHalfWidth = (figure.isFemale() || body.age == Age::Teen ? 0.155F : 0.17F) + 0.025F * body.girth;
    figure.hipShift = 0.03F * figure.trait("stance");
    figure.shoulderTilt = -1.5F * figure.hipShift;
    figure.features = featuresOf(figure);
    figure.head = headOf(figure);
    figure.expression = expressionOf(figure, pose);

    const Gesture gesture = gestureOf(figure, pose);
    const float leadingSide = figure.trait("handedness") > 0.3F ? 1 : -1;
    figure.arms = {armOf(figure, gesture.leading, leadingSide), armOf(figure, gesture.other, -leadingSide)};
    figure.prop = gesture.prop;
    return figure;
}

} // namespace grandstand::figures
