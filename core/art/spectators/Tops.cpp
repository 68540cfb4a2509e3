#include "core/art/spectators/Tops.h"

#include "core/art/spectators/Trunk.h"

namespace grandstand::figures {
namespace {

constexpr float neckBase = 1.508F;
/// In metres.
constexpr float clothTexel = 0.007F;

bool isReplica(Top top) {
    return top == Top::ShortSleeves || top == Top::LongSleeves;
}

/// How much of the second colour the pattern has at a point. `around` is measured over the cloth from the midline.
float patternAt(const Figure& figure, float around, float y) {
    const float breadth = figure.id % 8 == 0 ? 1 : 0.72F;
    switch (figure.person.outfit.pattern) {
    case Pattern::Stripes:
        return ramp(0.1F, -0.3F, zigzag(around / (0.11F * breadth)));
    case Pattern::Hoops:
        return ramp(-0.05F, -0.27F, zigzag(y / (0.15F * breadth)));
    case Pattern::Halves:
        return ramp(-0.004F, 0.004F, around);
    case Pattern::Sash:
        return ramp(0.07F, 0.057F, std::abs(y - 1.23F - 1.3F * around));
    case Pattern::ChestBand:
        return ramp(0.052F, 0.044F, std::abs(y - 1.25F));
    case Pattern::Plain:
    case Pattern::ContrastSleeves:
        break;
    }
    return 0;
}

/// 0 on the chest and the back, and 1 on the flanks.
float flankAt(glm::vec3 at) {
    return at.x * at.x / (at.x * at.x + 2 * at.z * at.z);
}

Paint paintShirt(const Figure& figure, glm::vec3 at) {
    const Outfit& outfit = figure.person.outfit;
    const float around = at.x * (1 + 0.3F * squared(flankAt(at)) * ramp(1.44F, 1.3F, at.y));
    Paint paint = mix(firstColor, secondColor, patternAt(figure, around, at.y));
    const bool roomForPrint = outfit.pattern == Pattern::Plain || outfit.pattern == Pattern::ContrastSleeves;
    if (at.z > 0) {
        paint = mix(paint, paintOf(0xd9bd6a), saturate(4 * spot(at, {0.085F, 1.355F}, {0.021F, 0.026F})));
        if (roomForPrint && outfit.top != Top::Puffer && !outfit.neckScarf && figure.id % 3 != 1) {
            paint = mix(
                paint, secondColor,
                lettering(figure.id % 2 == 0 ? "PULSE" : "GOAL", {at.x, at.y - 1.265F}, {0.093F, 0.023F}, clothTexel));
        }
    } else if (roomForPrint && isReplica(outfit.top)) {
        const float number = numeral(2 + figure.id * 3 % 8, {-at.x, at.y - 1.22F}, clothTexel);
        const float name =
            lettering(figure.id % 2 == 0 ? "LEO" : "SAUL", {-at.x, at.y - 1.37F}, {0.07F, 0.021F}, clothTexel);
        paint = mix(paint, secondColor, std::max(number, name));
    }
    return paint;
}

Paint withNeckline(const Figure& figure, glm::vec3 at, const Paint& cloth) {
    const bool vee = figure.id % 2 == 0 && isReplica(figure.person.outfit.top);
    const float dip = std::max(vee ? 0.075F - 1.1F * std::abs(at.x) : 0.045F - 10 * at.x * at.x, 0.0F);
    const float below = neckBase - dip * ramp(-0.02F, 0.02F, at.z) - at.y;
    const float trim = isReplica(figure.person.outfit.top) ? ramp(0.022F, 0.013F, below) : 0;
    const Paint trimmed = mix(cloth, secondColor * figure.person.outfit.shade, trim);
    const float underChin = ramp(1.48F, 1.54F, at.y) * ramp(-0.04F, 0.02F, at.z);
    return mix(trimmed, figure.person.body.skin * (0.96F - 0.17F * underChin), ramp(0.004F, -0.004F, below));
}

Paint withHoodieDetails(glm::vec3 at, const Paint& cloth) {
    const float hem = line(at.y - 0.945F, 0.01F);
    if (at.z < 0) {
        return cloth * (1 - 0.22F * hem);
    }
    const float pocketSide = std::abs(at.x) - 0.075F - 0.35F * (1.11F - at.y);
    const float pocket = at.y > 0.95F ? line(std::max(pocketSide, at.y - 1.11F), 0.009F) : 0;
    const float drawstring = line(std::abs(at.x) - 0.03F - 0.05F * (1.45F - at.y), 0.007F) * ramp(1.31F, 1.32F, at.y);
    return mix(cloth * (1 - 0.22F * (hem + pocket)), secondColor, drawstring);
}

/// Of padding that is stitched across at each whole `phase`.
float quiltTone(float phase) {
    return 0.99F + 0.05F * zigzag(phase + 0.25F) - 0.24F * squared(ramp(0.2F, 1, zigzag(phase)));
}

/// Folds hang from the chest, swing towards the armpits, and gather above the hem.
float drapeTone(const Figure& figure, glm::vec3 at) {
    const float seed = static_cast<float>(figure.id) * 5.3F;
    const float flank = flankAt(at);
    const float hanging = creases(at.x * (17 - 50 * (at.y - 1.15F)) + at.z * 9 + seed, at.y * 3.2F);
    const float gathered = creases(at.y * 17 - 1.2F * flank, at.x * 5 + at.z * 3 + seed);
    const float slack = ramp(1.45F, 1.27F, at.y) * (0.5F + 0.5F * flank);
    const glm::vec2 folded(std::abs(at.x), at.y);
    const float underBust = figure.isFemale() && at.z > 0 ? spot(folded, {0.06F, 1.205F}, {0.1F, 0.045F}) : 0;
    return 1 + 0.13F * glm::mix(hanging * slack, 0.7F * gathered, ramp(1.15F, 0.98F, at.y)) - 0.1F * underBust -
           0.12F * squared(flank) * line(at.y - 1.29F, 0.2F);
}

Paint paintJacket(const Figure& figure, glm::vec3 at) {
    const Outfit& outfit = figure.person.outfit;
    if (outfit.top == Top::Gilet) {
        return outfit.jacket * quiltTone(at.y / 0.085F);
    }
    float tone = glm::mix(1.0F, drapeTone(figure, at), 1.4F) - 0.18F * line(at.y - figure.hem() - 0.04F, 0.009F);
    if (at.z > 0) {
        const float fromEdge = std::abs(at.x) - jacketGap(at.y);
        const float lapel = 0.018F + 0.045F * line(at.y - 1.42F, 0.16F);
        tone += 0.14F * ramp(0, -0.006F, fromEdge - lapel) - 0.26F * line(fromEdge - lapel, 0.009F);
        tone -= 0.3F * line(at.y - 1.06F + 0.5F * fromEdge, 0.01F) * ramp(0.05F, 0.04F, std::abs(fromEdge - 0.07F));
    } else {
        tone -= 0.2F * line(at.y - 1.37F, 0.009F);
    }
    return outfit.jacket * tone;
}

Paint paintSleeve(const Figure& figure, glm::vec3 at) {
    const Outfit& outfit = figure.person.outfit;
    const glm::vec3 local = figure.arm.toLocal(at);
    const float atCuff = ramp(0.03F, 0.023F, sleeveLengthOf(figure) - local.x);
    if (outfit.top == Top::Puffer) {
        return firstColor * outfit.shade * quiltTone(local.x / 0.08F) * (1 - 0.2F * atCuff);
    }
    const float bunched = 0.35F + line(local.x - ArmFrame::toElbow, 0.14F) + 0.6F * line(local.x - 0.5F, 0.1F);
    const float folds =
        bunched * creases(local.x * 20 + local.z * 14, local.y * 14 + static_cast<float>(figure.id) * 2.7F);
    const float tone = 1 + 0.12F * folds - 0.12F * ramp(0, -0.05F, local.y) * ramp(0.25F, 0.08F, local.x);
    if (outfit.top == Top::OpenJacket) {
        return outfit.jacket * glm::mix(1.0F, tone, 1.4F) * (1 - 0.18F * atCuff);
    }
    const bool contrasts = outfit.pattern == Pattern::ContrastSleeves;
    float second = contrasts ? 1 : 0;
    if (outfit.pattern == Pattern::Stripes) {
        second = ramp(0.024F, 0.017F, std::abs(local.y));
    } else if (outfit.pattern == Pattern::Hoops) {
        second = ramp(-0.05F, -0.27F, zigzag(local.x / 0.13F + 0.2F));
    }
    if (outfit.top == Top::Hoodie) {
        return firstColor * outfit.shade * tone * (1 - 0.14F * atCuff);
    }
    return mix(firstColor, secondColor, glm::mix(second, contrasts ? 0.0F : 1.0F, atCuff)) * outfit.shade * tone;
}

} // namespace

Paint paintTop(const Figure& figure, glm::vec3 at) {
    const Outfit& outfit = figure.person.outfit;
    const float inGap = at.z > 0 ? jacketGap(at.y) - std::abs(at.x) : -1;
    if (figure.wearsJacket() && inGap < 0 && at.y < neckBase) {
        return paintJacket(figure, at);
    }
    Paint cloth = paintShirt(figure, at) * outfit.shade;
    if (outfit.top == Top::Puffer) {
        cloth = cloth * (quiltTone(at.y / 0.085F) - (at.z > 0 ? 0.4F * line(at.x, 0.009F) : 0));
    } else {
        cloth = cloth * drapeTone(figure, at);
    }
    if (outfit.top == Top::Hoodie) {
        cloth = withHoodieDetails(at, cloth);
    } else if (figure.wearsJacket()) {
        cloth = cloth * (1 - 0.3F * ramp(0.025F, 0, inGap));
    }
    return at.y > 1.4F ? withNeckline(figure, at, cloth) : cloth;
}

float sleeveLengthOf(const Figure& figure) {
    return figure.person.outfit.top == Top::ShortSleeves ? 0.185F : ArmFrame::toWrist - 0.018F;
}

Paint paintArm(const Figure& figure, glm::vec3 at) {
    const float beyondCuff = figure.arm.toLocal(at).x - sleeveLengthOf(figure);
    if (beyondCuff < 0.002F) {
        return paintSleeve(figure, at);
    }
    return figure.person.body.skin * glm::vec3(0.97F, 0.95F, 0.94F) * (1 - 0.2F * ramp(0.025F, 0, beyondCuff));
}

} // namespace grandstand::figures
