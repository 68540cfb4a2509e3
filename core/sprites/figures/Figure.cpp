#include "core/sprites/figures/Figure.h"

namespace grandstand::figures {
namespace {

constexpr float shoulderHeight = 1.405F;
constexpr float upperArmLength = 0.29F;
constexpr float forearmLength = 0.255F;

/// Where neighbours' hands meet, in true metres: half a seat out, and within the shortest person's reach.
constexpr glm::vec2 joinedHands{0.25F, 1.825F};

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

constexpr Reach hanging{{0.24F, 1.12F, -0.05F}, {0.235F, 0.87F, 0.05F}, {-0.15F, -1, 0.1F}, Grip::Edge};
constexpr Reach pocketed{{0.3F, 1.14F, -0.08F}, {0.14F, 0.94F, 0.075F}, {-0.5F, -1, 0}, Grip::Hidden};
constexpr Reach onHip{{0.38F, 1.18F, -0.1F}, {0.2F, 1.02F, 0.06F}, {-0.8F, -0.6F, 0.5F}, Grip::Open};
constexpr Reach clasping{{0.26F, 1.12F, 0.02F}, {0.065F, 1, 0.18F}, {-1, -0.7F, 0.1F}, Grip::Fist};
constexpr Reach foldedOver{{0.24F, 1.1F, 0.14F}, {-0.05F, 1.21F, 0.21F}, {-1, 0.3F, -0.25F}, Grip::Edge};
constexpr Reach foldedUnder{{0.24F, 1.1F, 0.12F}, {-0.05F, 1.14F, 0.17F}, {-1, 0.2F, -0.3F}, Grip::Fist};
constexpr Reach atChin{{0.14F, 1.1F, 0.15F}, {0.035F, 1.43F, 0.16F}, {-0.3F, 1, -0.1F}, Grip::Fist};
constexpr Reach holdingCup{{0.26F, 1.1F, 0}, {0.165F, 1.23F, 0.23F}, {-1, 0.45F, 0.4F}, Grip::Fist};
constexpr Reach holdingPhone{{0.24F, 1.1F, 0.08F}, {0.12F, 1.3F, 0.26F}, {-0.5F, 1, 0.1F}, Grip::Fist};
constexpr Reach praying{{0.22F, 1.1F, 0.12F}, {0.028F, 1.39F, 0.2F}, {-0.13F, 1, 0}, Grip::Edge};
constexpr Reach onCrown{{0.36F, 1.6F, 0.14F}, {0.125F, 1.69F, 0.04F}, {-0.75F, 0.7F, 0.1F}, Grip::Edge};
constexpr Reach onFace{{0.16F, 1.2F, 0.2F}, {0.055F, 1.49F, 0.15F}, {-0.05F, 1, -0.1F}, Grip::Open};

using Frames = std::array<Reach, 2>;
constexpr Frames clappingAtChest{{{{0.3F, 1.12F, 0.05F}, {0.135F, 1.31F, 0.25F}, {-0.1F, 1, 0.4F}, Grip::Edge},
                                  {{0.27F, 1.12F, 0.08F}, {0.038F, 1.31F, 0.26F}, {-0.3F, 1, 0.4F}, Grip::Edge}}};
constexpr Frames clappingOverhead{{{{0.3F, 1.6F, 0.2F}, {0.15F, 1.84F, 0.14F}, {-0.15F, 1, 0}, Grip::Edge},
                                   {{0.27F, 1.6F, 0.2F}, {0.04F, 1.85F, 0.14F}, {-0.28F, 1, 0}, Grip::Edge}}};
constexpr Frames spread{{{{0.3F, 1.65F, 0.06F}, {0.345F, 1.885F, 0.1F}, {0.2F, 1, 0}, Grip::Open},
                         {{0.32F, 1.58F, 0.14F}, {0.35F, 1.81F, 0.17F}, {0.14F, 1, 0}, Grip::Open}}};
constexpr Frames punching{{{{0.3F, 1.66F, 0.05F}, {0.28F, 1.92F, 0.06F}, {0, 1, 0}, Grip::Fist},
                           {{0.35F, 1.5F, 0.2F}, {0.29F, 1.76F, 0.16F}, {-0.2F, 1, 0}, Grip::Fist}}};
constexpr Reach pumping{{0.32F, 1.25F, 0.15F}, {0.28F, 1.52F, 0.22F}, {-0.15F, 1, 0}, Grip::Fist};
constexpr Frames scarfAloft{{{{0.3F, 1.65F, 0.04F}, {0.32F, 1.91F, 0.06F}, {0.1F, 1, 0}, Grip::Fist},
                             {{0.31F, 1.6F, 0.12F}, {0.315F, 1.87F, 0.08F}, {0.05F, 1, 0}, Grip::Fist}}};

Gesture watching(Habit habit) {
    switch (habit) {
    case Habit::Folded:
        return {foldedOver, foldedUnder};
    case Habit::HandOnChin:
        return {atChin, foldedUnder};
    case Habit::Cup:
        return {holdingCup, pocketed, Prop::Cup};
    case Habit::Phone:
        return {holdingPhone, hanging, Prop::Phone};
    case Habit::Pockets:
        return {pocketed, pocketed};
    case Habit::HandsOnHips:
        return {onHip, onHip};
    case Habit::Clasped:
        return {clasping, clasping};
    case Habit::ArmsDown:
        break;
    }
    return {hanging, hanging};
}

Reach joining(const Figure& figure) {
    const glm::vec2 palm = (joinedHands - glm::vec2(0, 0.06F * static_cast<float>(figure.frame))) / figure.scale;
    return {{0.27F, 1.58F, 0.25F}, {palm.x, palm.y - Arm::wristToPalm, 0.05F}, worldUp, Grip::Fist};
}

Gesture gestureOf(const Figure& figure, Pose pose) {
    const auto both = [](const Reach& reach, Prop prop = Prop::None) { return Gesture{reach, reach, prop}; };
    const int frame = figure.frame;
    const Prop flag = figure.person.wavesFlag ? Prop::Flag : Prop::None;
    switch (pose) {
    case Pose::Clapping:
        return both(figure.quirk("claps high") > 0.55F ? clappingOverhead[frame] : clappingAtChest[frame]);
    case Pose::Praying:
        return both(praying);
    case Pose::ArmsSpread:
        return {figure.person.wavesFlag ? punching[frame] : spread[frame], spread[frame], flag};
    case Pose::FistsUp: {
        const float style = figure.quirk("celebration");
        return {punching[frame], style < -0.5F ? pumping : punching[style < 0 ? 1 - frame : frame], flag};
    }
    case Pose::ScarfOverhead:
        return both(scarfAloft[frame], Prop::Scarf);
    case Pose::HandsJoined:
        return both(joining(figure));
    case Pose::HeadInHands:
        return both(figure.quirk("hides face") > 0.3F ? onFace : onCrown);
    case Pose::Watching:
        break;
    }
    return watching(figure.person.habit);
}

Expression expressionOf(const Figure& figure, Pose pose) {
    const float mood = figure.quirk("mood");
    const float breath = 0.2F * static_cast<float>(figure.frame);
    switch (pose) {
    case Pose::Clapping:
        return {.mouthOpen = 0.2F + 0.2F * mood, .smile = 0.8F, .brows = 0.2F, .squint = 0.15F};
    case Pose::Praying:
        return {.smile = -0.4F, .worry = 1, .squint = mood > 0.3F ? 1.0F : 0.0F};
    case Pose::ArmsSpread:
        return {.mouthOpen = 0.65F - breath, .smile = 0.9F, .brows = 0.8F};
    case Pose::FistsUp:
        return {.mouthOpen = 1 - breath, .smile = 0.5F, .brows = mood, .squint = 0.35F};
    case Pose::ScarfOverhead:
    case Pose::HandsJoined:
        return {.mouthOpen = 0.65F - 1.5F * breath, .smile = 0.3F + 0.3F * mood, .brows = 0.5F};
    case Pose::HeadInHands:
        return {.mouthOpen = 0.3F + 0.3F * mood, .smile = -0.9F, .brows = 0.3F, .worry = 1, .squint = 0.3F};
    case Pose::Watching:
        break;
    }
    return {.smile = 0.1F + 0.4F * mood};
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
    const glm::vec3 shoulder(figure.shoulderHalfWidth - 0.018F * raised, shoulderHeight + 0.03F * raised, 0);
    const float belly = ramp(1.35F, 1.1F, reach.wrist.y) * (figure.person.body.girth - 0.3F);
    reach.wrist += belly * glm::vec3(0.2F * reach.wrist.x, 0, 0.06F);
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
    const float breadth = 0.98F + 0.08F * figure.person.body.girth + 0.03F * figure.quirk("head width");
    return {{0, builtInHeadLine - HeadFrame::skullTop * size, 0.015F},
            size * glm::vec3(breadth, 1, 1),
            0.07F * figure.quirk("lean"),
            0.013F * figure.quirk("turn")};
}

} // namespace

Figure posedFigure(int id, Pose pose, int frame) {
    Figure figure{};
    figure.person = people()[id];
    figure.id = id;
    figure.frame = frame;
    const Physique& body = figure.person.body;
    figure.scale = body.height / builtInHeadLine;
    figure.shoulderHalfWidth = (figure.isFemale() || body.age == Age::Teen ? 0.155F : 0.17F) + 0.025F * body.girth;
    figure.hipShift = 0.016F * figure.quirk("stance");
    figure.head = headOf(figure);
    figure.expression = expressionOf(figure, pose);

    const Gesture gesture = gestureOf(figure, pose);
    const float leadingSide = figure.quirk("handedness") > 0.3F ? 1 : -1;
    figure.arms = {armOf(figure, gesture.leading, leadingSide), armOf(figure, gesture.other, -leadingSide)};
    figure.prop = gesture.prop;
    return figure;
}

} // namespace grandstand::figures
