#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

/// A dome that clears the hair and ends `top` above eye level. It sits lower behind than in front.
void addCrown(FigureRasterizer& rasterizer, const HeadFrame& head, float brim, float top, Material material) {
    const bool front = rasterizer.toViewer() > 0;
    addHeadLoft(rasterizer, head,
                {{-0.01F, 0.085F, 0.11F, -0.003F},
                 {0.045F, 0.087F, 0.113F, -0.003F},
                 {0.085F, 0.076F, 0.1F, -0.005F},
                 {top - 0.015F, 0.048F, 0.066F, -0.008F},
                 {top - 0.004F, 0.027F, 0.038F, -0.01F},
                 {top, 0.008F, 0.012F, -0.01F}},
                material, [=](glm::vec2 at) {
                    return at.y > (front ? brim - 3 * at.x * at.x : brim - 0.04F + 2.5F * at.x * at.x);
                });
}

void addPeak(FigureRasterizer& rasterizer, const HeadFrame& head, Material material) {
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 middle = head.toBody({1.5F * head.turn + side * 0.02F, 0.052F, 0.16F});
        const glm::vec3 corner = head.toBody({head.turn + side * 0.076F, 0.036F, 0.11F});
        addLimb(rasterizer, {middle, corner, 0.011F, 0.006F}, material);
    }
    addHeadBlob(rasterizer, head, {{1.5F * head.turn, 0.053F, 0.15F}, {0.05F, 0.012F, 0.025F}, 0.02F}, material);
}

void addKnittedHat(FigureRasterizer& rasterizer, const Figure& figure) {
    const bool bobble = figure.person.outfit.hat == Hat::Bobble;
    const Material wool = rasterizer.material([&head = figure.head, bobble](const Fragment& fragment) {
        const glm::vec2 at = head.toLocal(fragment.position);
        const float y = at.y + (fragment.position.z > 0 ? 3 * at.x * at.x : 0.04F - 2.5F * at.x * at.x);
        const float band = bobble ? ramp(0.018F, 0.011F, std::abs(y - 0.09F)) : 0;
        const float tone = 0.95F + 0.05F * zigzag(fragment.uv.x * 4) - 0.3F * line(y - 0.073F, 0.008F);
        return mix(firstColor, secondColor, band) * tone;
    });
    addCrown(rasterizer, figure.head, 0.04F, 0.14F, wool);
    if (bobble) {
        const Material tuft = rasterizer.material(
            [](const Fragment& at) { return secondColor * (0.92F + 0.15F * grain(at.uv.x * 3, at.uv.y * 3)); });
        addHeadBlob(rasterizer, figure.head, {{0, 0.158F, -0.01F}, {0.029F, 0.027F, 0.029F}}, tuft);
    }
}

void addCap(FigureRasterizer& rasterizer, const HeadFrame& head) {
    const Material cloth = rasterizer.material([&head](const Fragment& fragment) {
        const glm::vec2 at = head.toLocal(fragment.position);
        if (fragment.position.z < 0) {
            return mix(firstColor, paintOf(0x2b2522), saturate(3 * spot(at, {0, 0.03F}, {0.03F, 0.02F})));
        }
        return mix(firstColor, secondColor, saturate(2 * spot(at, {head.turn, 0.088F}, {0.019F, 0.018F})));
    });
    addCrown(rasterizer, head, 0.048F, 0.128F, cloth);
    addPeak(rasterizer, head, rasterizer.material(secondColor * 0.85F));
}

void addFlatCap(FigureRasterizer& rasterizer, const HeadFrame& head) {
    const Material tweed = rasterizer.material([](const Fragment& at) {
        return paintOf(0x625b50) * (1 + 0.12F * grain(at.position.x * 130, at.position.y * 130));
    });
    addCrown(rasterizer, head, 0.05F, 0.122F, tweed);
    addHeadBlob(rasterizer, head, {{0, 0.082F, 0.02F}, {0.094F, 0.034F, 0.125F}, 0.01F}, tweed);
    addPeak(rasterizer, head, tweed);
}

} // namespace

void addHat(FigureRasterizer& rasterizer, const Figure& figure) {
    switch (figure.person.outfit.hat) {
    case Hat::Cap:
        addCap(rasterizer, figure.head);
        break;
    case Hat::FlatCap:
        addFlatCap(rasterizer, figure.head);
        break;
    case Hat::Beanie:
    case Hat::Bobble:
        addKnittedHat(rasterizer, figure);
        break;
    case Hat::None:
        break;
    }
}

} // namespace grandstand::figures
