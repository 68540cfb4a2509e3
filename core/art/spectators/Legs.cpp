#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

Paint paintTrousers(const Figure& figure, const Fragment& fragment) {
    const glm::vec3 at = fragment.position;
    const float bunched = 0.3F + line(at.y - 0.48F, 0.12F) + line(at.y - 0.1F, 0.16F) + line(at.y - 0.8F, 0.1F);
    const float folds = creases(at.y * 20 + std::abs(at.x) * 12, at.x * 9 + static_cast<float>(figure.id) * 3);
    const float worn = line(fragment.uv.x, 0.8F) * line(at.y - 0.62F, 0.3F);
    const float fly = line(at.x - figure.hipShift, 0.012F) * ramp(0.95F, 0.8F, at.y);
    return figure.person.outfit.trousers * (1 + 0.15F * bunched * folds + 0.15F * worn - 0.25F * fly);
}

void addShoe(FigureRasterizer& rasterizer, float x, float side, Material material) {
    const std::array<Section, 4> shoe{{{0, 0.05F, 0.13F, 0.04F, x + 0.014F * side},
                                       {0.03F, 0.052F, 0.128F, 0.04F, x + 0.014F * side},
                                       {0.065F, 0.042F, 0.08F, 0.01F, x + 0.004F * side},
                                       {0.1F, 0.034F, 0.04F, -0.01F, x}}};
    addLoft(rasterizer, shoe, material);
}

} // namespace

void addLegs(FigureRasterizer& rasterizer, const Figure& figure) {
    const Material trousers = rasterizer.material([&figure](const Fragment& at) { return paintTrousers(figure, at); });
    const bool trainers = figure.person.body.age != Age::Elderly && figure.trait("shoes") > 0;
    const Material leather = rasterizer.material([trainers](const Fragment& at) {
        const bool sole = at.position.y < 0.02F;
        return trainers ? paintOf(sole ? 0x9a9892 : 0xd8d6d0) : paintOf(sole ? 0x1e1c1b : 0x3a302a, 1);
    });

    const float girth = figure.person.body.girth;
    const float thigh = 0.08F + 0.022F * girth;
    const float calf = (figure.isFemale() ? 0.052F : 0.059F) + 0.012F * girth;
    for (const float side : {-1.0F, 1.0F}) {
        const float hip = figure.hipShift + side * (0.078F + 0.016F * girth);
        const float foot = side * ((figure.isFemale() ? 0.09F : 0.125F) + 0.025F * figure.trait("feet apart"));
        const float relaxed = std::max(-side * figure.hipShift, 0.0F);
        const float knee = glm::mix(hip, foot, 0.55F) - 0.5F * side * relaxed;
        const std::array<Section, 7> leg{{{0.065F, calf - 0.009F, 0.06F, 0, foot},
                                          {0.16F, calf - 0.01F, 0.052F, 0, foot},
                                          {0.35F, calf, calf, 0, glm::mix(knee, foot, 0.45F)},
                                          {0.49F, calf, calf, 0.015F, knee},
                                          {0.72F, thigh, thigh, 0.005F, hip + 0.01F * side},
                                          {0.86F, thigh + 0.008F, thigh + 0.008F, 0, hip - 0.002F * side},
                                          {0.96F, thigh, thigh - 0.01F, 0, hip - 0.02F * side}}};
        addLoft(rasterizer, leg, trousers);
        addShoe(rasterizer, foot, side, leather);
    }
    addBlob(rasterizer, {{figure.hipShift, 0.9F, 0}, {0.13F, 0.11F, thigh + 0.01F}, 0.04F}, trousers);
}

} // namespace grandstand::figures
