#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

/// In head space.
struct Cut {
    float thickness;
    float lift;     ///< Extra thickness on top.
    float forehead; ///< The height of the hairline in the middle.
    float sweep;    ///< How far the hairline drops away from the parting.
};

Cut cutOf(Hairstyle style) {
    switch (style) {
    case Hairstyle::Short:
        return {0.007F, 0.008F, 0.072F, 0.012F};
    case Hairstyle::Quiff:
        return {0.005F, 0.024F, 0.07F, 0.004F};
    case Hairstyle::Fringe:
        return {0.011F, 0.008F, 0.052F, 0.025F};
    case Hairstyle::Curly:
        return {0.01F, 0.008F, 0.064F, 0.01F};
    case Hairstyle::Bob:
    case Hairstyle::Long:
        return {0.012F, 0.002F, 0.074F, 0.06F};
    case Hairstyle::Ponytail:
    case Hairstyle::Bun:
        return {0.007F, 0.003F, 0.072F, 0.035F};
    case Hairstyle::Horseshoe:
        return {0.008F, 0, 0.07F, 0};
    default:
        return {0.003F, 0.001F, 0.07F, 0};
    }
}

bool hangsLoose(Hairstyle style) {
    return style == Hairstyle::Bob || style == Hairstyle::Long;
}

Paint paintHair(const Figure& figure, const Fragment& fragment) {
    const Grooming& grooming = figure.person.head;
    const glm::vec2 at = figure.head.toLocal(fragment.position);
    const auto seed = static_cast<float>(figure.id);
    if (grooming.style == Hairstyle::Cropped || grooming.style == Hairstyle::Horseshoe) {
        const float scalp = 0.12F + 0.35F * ramp(0.06F, -0.04F, at.y) + 0.08F * grain(at.x * 120, at.y * 120);
        return mix(grooming.hair, figure.person.body.skin * 0.85F, scalp);
    }
    // Strands fan out from the crown and then fall straight.
    const float strand = at.x / (0.05F + 0.7F * std::min(0.125F - at.y, 0.09F));
    const float streaks = grain(strand * 9 + seed, at.y * (figure.isFemale() ? 9.0F : 32.0F));
    return grooming.hair * (0.95F + 0.18F * streaks + 0.14F * line(at.y - 0.085F, 0.025F));
}

void addScalp(FigureRasterizer& rasterizer, const Figure& figure, Material hair) {
    const Hairstyle style = figure.person.head.style;
    Cut cut = cutOf(style);
    if (figure.person.outfit.hat != Hat::None) {
        cut.lift = 0;
        cut.thickness = std::min(cut.thickness, 0.008F);
    }
    const float parting = std::copysign(0.02F, figure.trait("parting"));
    const bool front = rasterizer.toViewer() > 0;
    const Stencil hairline = [&](glm::vec2 at) {
        const float x = at.x - 0.5F * figure.head.turn;
        const float y = at.y + 0.004F * grain(x * 110, static_cast<float>(figure.id));
        if (style == Hairstyle::Horseshoe && (y > 0.05F || (front && std::abs(x) < 0.061F))) {
            return false;
        }
        if (!front) {
            return hangsLoose(style) || y > -0.072F + 0.085F * squared(ramp(0.035F, 0.078F, std::abs(x)));
        }
        const float temple = hangsLoose(style) ? 0.12F : 0.055F;
        const float swept = cut.forehead - cut.sweep * squared((x - parting) / 0.075F);
        const float edge = swept - temple * ramp(0.054F, 0.072F, std::abs(x));
        return y > (hangsLoose(style) ? edge : std::max(edge, std::abs(x) < 0.075F ? -0.012F : 0.012F));
    };
    const float thick = cut.thickness;
    const float tousle = 0.5F * cut.lift * figure.trait("tousle");
    addHeadLoft(rasterizer, figure.head,
                {{-0.075F, 0.056F + thick, 0.075F + thick, -0.008F},
                 {-0.03F, 0.072F + 0.6F * thick, 0.094F + thick},
                 {0.035F, 0.076F + thick, 0.098F + thick, -0.003F},
                 {0.075F + 0.3F * cut.lift, 0.068F + thick, 0.09F + thick, -0.003F},
                 {0.098F + 0.6F * thick + 0.8F * cut.lift, 0.048F + thick, 0.064F + thick, -0.006F, 0.5F * tousle},
                 {0.109F + thick + cut.lift, 0.024F, 0.034F, -0.01F, tousle},
                 {0.112F + thick + cut.lift, 0.006F, 0.01F, -0.01F, tousle}},
                hair, hairline);
}

void addCurls(FigureRasterizer& rasterizer, const Figure& figure) {
    constexpr int curlCount = 110;
    constexpr float goldenAngle = 2.39996F;
    const Material hair = rasterizer.material(figure.person.head.hair * 1.1F);
    const float volume = figure.isFemale() ? 0.028F : 0.004F;
    for (int i = 0; i < curlCount; ++i) {
        const float up = 1 - 1.6F * (static_cast<float>(i) + 0.5F) / curlCount;
        const glm::vec3 direction = facing(goldenAngle * static_cast<float>(i)) * std::sqrt(1 - up * up) + up * worldUp;
        const bool onFace = direction.z > 0.15F && up < 0.6F;
        const bool onEar = !figure.isFemale() && direction.z > -0.4F && up < 0.1F;
        if (!onFace && !onEar) {
            const glm::vec3 radii = glm::vec3(0.072F, 0.088F, 0.095F) + volume + 0.004F * jitter(figure.id, i);
            const glm::vec3 center = glm::vec3(0, 0.024F, -0.005F) + direction * radii;
            addHeadBlob(rasterizer, figure.head, {center, glm::vec3(0.017F + 0.2F * volume), 0.012F}, hair);
        }
    }
}

void addLooseHair(FigureRasterizer& rasterizer, const Figure& figure, Material hair) {
    const bool isLong = figure.person.head.style == Hairstyle::Long;
    const float ends = isLong ? -0.29F : -0.115F;
    const Stencil ragged = [ends](glm::vec2 at) {
        return at.y > ends + 0.012F + 0.012F * grain(at.x * 80, 0) + (at.y < -0.2F ? 6 : 1) * at.x * at.x;
    };
    addHeadLoft(rasterizer, figure.head,
                {{ends, 0.088F, 0.05F, isLong ? -0.145F : -0.06F},
                 {ends / 2, 0.098F, 0.065F, isLong ? -0.125F : -0.055F},
                 {0.04F, 0.084F, 0.07F, -0.035F}},
                hair, ragged);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 temple = figure.head.toBody({side * 0.073F, 0.02F, 0.02F});
        const glm::vec3 jaw = figure.head.toBody({side * 0.079F, -0.09F, 0.03F});
        addLimb(rasterizer, {temple, jaw, 0.015F, 0.02F, 0.002F, 0.02F}, hair);
        if (isLong) {
            const glm::vec3 tip = figure.head.toBody({side * 0.092F, -0.26F + 0.02F * side, 0.14F});
            addLimb(rasterizer, {jaw, tip, 0.02F, 0.007F, 0.014F, 0.02F}, hair);
        }
    }
}

void addPonytail(FigureRasterizer& rasterizer, const Figure& figure, Material hair) {
    const float swing = std::copysign(1.0F, figure.trait("ponytail"));
    const glm::vec3 tie = figure.head.toBody({0.005F * swing, 0.04F, -0.115F});
    const glm::vec3 middle = figure.head.toBody({0.04F * swing, -0.07F, -0.15F});
    addLimb(rasterizer, {tie, middle, 0.018F, 0.032F, 0.005F}, hair);
    addLimb(rasterizer, {middle, figure.head.toBody({0.07F * swing, -0.2F, -0.15F}), 0.032F, 0.008F, 0.004F, 0.02F},
            hair);
    addBlob(rasterizer, {tie + glm::vec3(0, 0.004F, -0.015F), {0.02F, 0.011F, 0.018F}},
            rasterizer.material(secondColor));
}

} // namespace

void addHair(FigureRasterizer& rasterizer, const Figure& figure) {
    const Hairstyle style = figure.person.head.style;
    if (style == Hairstyle::Bald) {
        return;
    }
    const Material hair = rasterizer.material([&figure](const Fragment& at) { return paintHair(figure, at); });
    addScalp(rasterizer, figure, hair);
    if (hangsLoose(style)) {
        addLooseHair(rasterizer, figure, hair);
    } else if (style == Hairstyle::Curly) {
        addCurls(rasterizer, figure);
    } else if (style == Hairstyle::Ponytail) {
        addPonytail(rasterizer, figure, hair);
    } else if (style == Hairstyle::Bun) {
        addHeadBlob(rasterizer, figure.head, {{0, 0.115F, -0.08F}, {0.04F, 0.037F, 0.04F}}, hair);
    }
}

} // namespace grandstand::figures
