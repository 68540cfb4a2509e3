#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

/// The bars of a scarf, one pair to each unit of `along`.
Paint bars(float along) {
    return mix(firstColor, secondColor, ramp(-0.1F, -0.35F, zigzag(along)));
}

void addNeckScarf(FigureRasterizer& rasterizer, const Figure& figure) {
    const Material loop = rasterizer.material([](const Fragment& at) {
        return bars(at.position.x * 8) * (0.95F + 0.15F * creases(at.position.y * 45, at.position.x * 9));
    });
    const Material tail = rasterizer.material(
        [](const Fragment& at) { return bars(at.position.y * 8) * (1 - 0.25F * squared(at.uv.x)); });
    const float chest = 0.145F + 0.04F * figure.person.body.girth;
    const bool knotted = figure.trait("knot") > 0;
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 nape(side * 0.062F, 1.51F, -0.015F);
        addLimb(rasterizer, {nape, {0, 1.505F, -0.075F}, 0.031F, 0.034F}, loop);
        addLimb(rasterizer, {nape, {side * (knotted ? 0.005F : 0.066F), 1.46F, 0.085F}, 0.031F, 0.032F}, loop);
        const float x = side * (knotted ? 0.026F : 0.072F);
        const float end = 1.1F + 0.07F * side * figure.trait("scarf ends");
        const float layer = 0.005F * side;
        const std::array<Section, 4> hanging{{{end, 0.04F, 0.014F, chest + layer, x + 0.012F * side},
                                              {1.3F, 0.039F, 0.016F, chest + layer, x + 0.004F * side},
                                              {1.4F, 0.034F, 0.018F, chest - 0.025F, x},
                                              {1.47F, 0.027F, 0.018F, 0.09F, 0.9F * x}}};
        addLoft(rasterizer, hanging, tail);
    }

    const float side = knotted ? 1 : -1;
    const std::array<Section, 3> overShoulder{{{1.2F, 0.042F, 0.014F, -chest, 0.1F * side},
                                               {1.38F, 0.04F, 0.016F, 0.01F - chest, 0.085F * side},
                                               {1.5F, 0.03F, 0.018F, -0.085F, 0.05F * side}}};
    addLoft(rasterizer, overShoulder, tail);
}

void addRaisedScarf(FigureRasterizer& rasterizer, const Figure& figure) {
    const glm::vec3 palm = figure.arms[0].palm();
    const float halfSpan = std::abs(palm.x) + 0.02F;
    const Material wool = rasterizer.material(
        [id = figure.id](const Fragment& at) {
            const glm::vec2 fromMiddle = glm::abs(at.uv - 0.5F);
            if (id % 3 == 0 || fromMiddle.x > 0.33F) {
                return bars(at.uv.x * 5 + 0.5F);
            }
            const float word = lettering((at.uv - 0.5F) * glm::vec2(0.36F, 0.075F), {0.108F, 0.016F}, id);
            return mix(firstColor, secondColor, fromMiddle.y > 0.39F ? 1 : word);
        },
        Detail::Fine);
    const auto frame = static_cast<float>(figure.frame);
    addCloth(rasterizer,
             {.topLeft = {-halfSpan, palm.y + 0.12F, palm.z},
              .size = {2 * halfSpan, 0.145F},
              .sag = 0.015F + 0.02F * frame,
              .ripple = 0.004F,
              .phase = 2 * frame + static_cast<float>(figure.id)},
             wool);
    const Material end = rasterizer.material([](const Fragment& at) { return bars(at.uv.y * 1.5F); });
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 top(side * (halfSpan + 0.005F), palm.y + 0.09F, palm.z - 0.01F);
        addLimb(rasterizer,
                {.from = top,
                 .to = top + glm::vec3(side * 0.055F, -0.19F, 0),
                 .fromRadius = 0.028F,
                 .toRadius = 0.034F,
                 .cutOff = true},
                end);
    }
}

void addFlag(FigureRasterizer& rasterizer, const Figure& figure) {
    constexpr glm::vec2 size{0.4F, 0.25F};
    const Arm& arm = figure.arms[0];
    const auto frame = static_cast<float>(figure.frame);
    const glm::vec3 tip = arm.palm() + glm::vec3(0, 0.29F + 0.1F * frame, 0);
    addLimb(rasterizer, {arm.palm() - 0.07F * worldUp, tip, 0.006F, 0.006F}, rasterizer.material(paintOf(0xcbb891)));
    const Material cloth = rasterizer.material(
        [chequered = figure.id % 4 == 0](const Fragment& at) {
            const bool second = chequered ? zigzag(at.uv.x * 2 + 0.25F) * zigzag(at.uv.y * 1.5F + 0.25F) < 0
                                          : std::abs(at.uv.y - 0.5F) < 0.17F;
            return second ? secondColor : firstColor;
        },
        Detail::Fine);
    // The cloth flies inwards, over the head, to stay within the cell.
    const float droop = 0.03F + 0.03F * frame;
    const glm::vec3 topLeft = arm.side > 0 ? tip - glm::vec3(size.x, droop, 0) : tip;
    addCloth(rasterizer,
             {.topLeft = topLeft, .size = size, .slope = arm.side * droop, .ripple = 0.013F, .phase = 3 * frame},
             cloth);
}

void addCup(FigureRasterizer& rasterizer, const Arm& arm) {
    const glm::vec3 at = arm.palm() + glm::vec3(-0.025F * arm.side, 0, -0.01F);
    const std::array<Section, 2> cup{
        {{at.y - 0.05F, 0.029F, 0.029F, at.z, at.x}, {at.y + 0.085F, 0.042F, 0.042F, at.z, at.x}}};
    addLoft(rasterizer, cup, rasterizer.material([lid = at.y + 0.068F](const Fragment& fragment) {
        return paintOf(fragment.position.y > lid ? 0xf2f0ea : 0xc9a97c);
    }));
}

void addPhone(FigureRasterizer& rasterizer, const Arm& arm) {
    const glm::vec3 topLeft = arm.palm() + glm::vec3(-0.035F - 0.012F * arm.side, 0.115F, 0.015F);
    addCloth(rasterizer, {topLeft, {0.068F, 0.13F}}, rasterizer.material([](const Fragment& at) {
        return mix(paintOf(0x2a2d35, 1), paintOf(0x8a909a), spot(at.uv, {0.28F, 0.15F}, {0.22F, 0.12F}));
    }));
}

} // namespace

void addProps(FigureRasterizer& rasterizer, const Figure& figure) {
    if (figure.person.outfit.neckScarf && figure.prop != Prop::Scarf) {
        addNeckScarf(rasterizer, figure);
    }
    switch (figure.prop) {
    case Prop::Cup:
        addCup(rasterizer, figure.arms[0]);
        break;
    case Prop::Phone:
        addPhone(rasterizer, figure.arms[0]);
        break;
    case Prop::Flag:
        addFlag(rasterizer, figure);
        break;
    case Prop::Scarf:
        addRaisedScarf(rasterizer, figure);
        break;
    case Prop::None:
        break;
    }
}

} // namespace grandstand::figures
