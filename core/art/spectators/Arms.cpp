#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

/// Radii of a bare arm.
struct ArmBuild {
    float shoulder;
    float elbow;
    float wrist;
};

ArmBuild buildOf(const Figure& figure) {
    const float size = (figure.isFemale() ? 0.84F : 0.92F) + 0.24F * figure.person.body.girth;
    return {0.048F * size, 0.038F * size, 0.014F + 0.011F * size};
}

/// Places points by their distance towards the thumb, along the fingers and forwards from the wrist.
struct HandFrame {
    glm::vec3 wrist;
    glm::vec3 thumbward;
    glm::vec3 pointing;

    glm::vec3 operator()(float aside, float along, float forward = 0) const {
        return wrist + aside * thumbward + along * pointing + glm::vec3(0, 0, forward);
    }
};

void addOpenHand(FigureRasterizer& rasterizer, const HandFrame& at, Material skin) {
    constexpr std::array<float, 4> fingerTips{0.15F, 0.172F, 0.18F, 0.17F};
    addLimb(rasterizer, {at(0, 0.015F), at(0, 0.066F), 0.026F, 0.037F, 0, 0.02F}, skin);
    for (std::size_t finger = 0; finger < fingerTips.size(); ++finger) {
        const float aside = (static_cast<float>(finger) - 1.5F) * 0.018F;
        addLimb(rasterizer,
                {at(aside, 0.08F, 0.02F), at(1.55F * aside, fingerTips[finger] - 0.008F, 0.02F), 0.0105F, 0.008F},
                skin);
    }
    addLimb(rasterizer, {at(0.018F, 0.035F, 0.012F), at(0.066F, 0.09F, 0.02F), 0.016F, 0.009F}, skin);
}

void addEdgeOfHand(FigureRasterizer& rasterizer, const HandFrame& at, Material skin) {
    addLimb(rasterizer, {at(0, 0.01F), at(-0.003F, 0.08F), 0.024F, 0.023F, 0.003F, 0.02F}, skin);
    addLimb(rasterizer, {at(-0.012F, 0.09F), at(-0.004F, 0.15F), 0.013F, 0.009F}, skin);
    addLimb(rasterizer, {at(0.002F, 0.09F, 0.01F), at(0.009F, 0.16F, 0.01F), 0.014F, 0.009F}, skin);
    addLimb(rasterizer, {at(0.01F, 0.035F, 0.014F), at(0.026F, 0.095F, 0.02F), 0.015F, 0.009F}, skin);
}

void addFist(FigureRasterizer& rasterizer, const HandFrame& at, Material skin) {
    addLimb(rasterizer, {at(0, 0.012F), at(0, 0.058F), 0.026F, 0.038F, 0, 0.02F}, skin);
    for (const float aside : {-0.028F, -0.0095F, 0.0095F, 0.028F}) {
        const float knuckle = 0.09F - 9 * squared(aside - 0.008F);
        addLimb(rasterizer, {at(aside, knuckle, 0.026F), at(0.9F * aside, 0.06F, 0.036F), 0.0115F, 0.01F}, skin);
    }
    addLimb(rasterizer, {at(0.034F, 0.04F, 0.025F), at(0.008F, 0.056F, 0.045F), 0.014F, 0.01F}, skin);
}

void addHand(FigureRasterizer& rasterizer, const Figure& figure, const Arm& arm, Material skin) {
    const float size = figure.isFemale() ? 0.92F : 1;
    const glm::vec3 thumbward = arm.side * glm::normalize(glm::vec3(-arm.pointing.y, arm.pointing.x, 0));
    const HandFrame frame{arm.wrist, size * (arm.pointing.y < -0.9F ? -thumbward : thumbward), size * arm.pointing};
    switch (arm.grip) {
    case Grip::Open:
        addOpenHand(rasterizer, frame, skin);
        break;
    case Grip::Edge:
        addEdgeOfHand(rasterizer, frame, skin);
        break;
    case Grip::Fist:
        addFist(rasterizer, frame, skin);
        break;
    case Grip::Hidden:
        break;
    }
}

enum class Segment { UpperArm, Forearm };

Paint paintSleeve(const Figure& figure, Segment segment, const Fragment& fragment) {
    const Outfit& outfit = figure.person.outfit;
    const float u = fragment.uv.x;
    const float v = fragment.uv.y;
    if (outfit.top == Top::Puffer) {
        return firstColor * outfit.shade * (0.98F - 0.24F * ramp(0.4F, 1, zigzag(3.5F * v + 0.5F + 0.15F * u * u)));
    }
    const bool isShort = outfit.top == Top::ShortSleeves;
    const bool atCuff = isShort ? v > 0.88F : segment == Segment::Forearm && v > 0.88F;
    const float nearElbow = segment == Segment::UpperArm ? v : 1 - 0.7F * v;
    const float seed = static_cast<float>(figure.id) * 2.7F + (fragment.position.x > 0 ? 9.0F : 0.0F);
    const float folds = nearElbow * creases((isShort ? 2.5F : 5) * v + 0.9F * u, 0.7F * u + seed);
    if (outfit.top == Top::OpenJacket) {
        return outfit.jacket * (atCuff ? 0.8F : 1 + 0.28F * folds);
    }

    float second = outfit.pattern == Pattern::ContrastSleeves ? 1 : 0;
    if (outfit.pattern == Pattern::Stripes) {
        second = ramp(0.42F, 0.25F, std::abs(u));
    } else if (outfit.pattern == Pattern::Hoops) {
        second = ramp(-0.05F, -0.3F, zigzag((isShort ? 1 : 2) * v));
    }
    if (atCuff && outfit.top != Top::Hoodie) {
        second = outfit.pattern == Pattern::ContrastSleeves ? 0 : 1;
    }
    return mix(firstColor, secondColor, second) * outfit.shade * (1 + 0.24F * folds);
}

} // namespace

void addArms(FigureRasterizer& rasterizer, const Figure& figure) {
    const auto sleeveOn = [&](Segment segment) {
        return rasterizer.material([&figure, segment](const Fragment& at) { return paintSleeve(figure, segment, at); });
    };
    const Material upperSleeve = sleeveOn(Segment::UpperArm);
    const Material lowerSleeve = sleeveOn(Segment::Forearm);
    const Material skin = rasterizer.material(figure.person.body.skin * glm::vec3(0.97F, 0.95F, 0.94F));
    const Top top = figure.person.outfit.top;
    const ArmBuild bare = buildOf(figure);
    const float ease = top == Top::Puffer ? 0.016F : top == Top::Hoodie || top == Top::OpenJacket ? 0.011F : 0.005F;

    for (const Arm& arm : figure.arms) {
        if (top == Top::ShortSleeves) {
            const glm::vec3 cuff = glm::mix(arm.shoulder, arm.elbow, 0.58F);
            addLimb(rasterizer,
                    {arm.shoulder, cuff, bare.shoulder + 0.5F * ease, bare.shoulder + ease, 0.002F, 0.05F, 0, true},
                    upperSleeve);
            addLimb(rasterizer, {arm.shoulder, arm.elbow, 0.85F * bare.shoulder, 0.95F * bare.elbow, 0.003F}, skin);
            addLimb(rasterizer, {arm.elbow, arm.wrist, bare.elbow, bare.wrist, 0.004F, 0.03F}, skin);
        } else {
            const glm::vec3 cuff = glm::mix(arm.elbow, arm.wrist, arm.grip == Grip::Hidden ? 1 : 0.95F);
            const float elbow = bare.elbow + ease;
            addLimb(rasterizer, {arm.shoulder, arm.elbow, bare.shoulder + 0.6F * ease, elbow, 0.004F, 0.05F, 0.0015F},
                    upperSleeve);
            addLimb(rasterizer,
                    {arm.elbow, cuff, elbow, bare.wrist + 0.7F * ease + 0.002F, 0.005F, 0.03F, 0.002F, true},
                    lowerSleeve);
        }
        addHand(rasterizer, figure, arm, skin);
    }
}

} // namespace grandstand::figures
