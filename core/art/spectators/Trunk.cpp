#include "core/art/spectators/Trunk.h"

namespace grandstand::figures {
namespace {

/// The power of a sine and a cosine that draws the section at a height. A body is squarer than a neck.
float roundnessAt(float y) {
    return glm::mix(0.78F, 1.0F, ramp(1.44F, 1.51F, y));
}

} // namespace

Trunk::Trunk(const Figure& figure) {
    const Top top = figure.person.outfit.top;
    // How far the cloth stands off the body.
    const float ease = top == Top::Puffer ? 0.02F : figure.wearsJacket() ? 0.014F : top == Top::Hoodie ? 0.01F : 0;
    const float girth = figure.person.body.girth;
    const bool female = figure.isFemale();
    const float shoulder = figure.arm.shoulder.x;
    const float hips = 0.17F + 0.042F * girth + 0.5F * ease;
    const float waist = (female ? 0.122F : 0.142F) + 0.062F * girth + 1.3F * ease;
    const float belly = 0.088F + 0.085F * girth * (female ? 0.6F : girth) + ease;
    const float chest = (female ? 0.128F : 0.108F) + 0.032F * girth + ease;
    const float back = -0.1F - 0.022F * girth - ease;
    const float ribs = shoulder - 0.018F + 0.006F * girth + 0.6F * ease;
    const float neck = (figure.isSlight() ? 0.044F : 0.052F) + 0.011F * girth;
    const float rise = 0.5F * ease;
    m_sections = {{{figure.hem(), hips, 0.102F + 0.034F * girth + 0.5F * ease, -0.118F - 0.025F * girth - 0.5F * ease},
                   {0.985F, glm::mix(hips, waist, 0.4F), belly + 0.008F, back - 0.008F},
                   {1.07F, glm::mix(hips, waist, 0.9F), belly + 0.004F, back + 0.01F},
                   {1.16F, glm::mix(waist, ribs, 0.2F), glm::mix(belly, chest, 0.25F), back + 0.01F},
                   {1.245F, glm::mix(waist, ribs, 0.75F), chest - 0.003F, back},
                   {1.305F, ribs, chest, back - 0.008F},
                   {1.355F, shoulder - 0.006F + rise, glm::mix(chest, 0.1F + ease, 0.5F), back - 0.009F},
                   {1.405F, shoulder + rise, 0.082F + 0.018F * girth + ease, back - 0.002F},
                   {1.451F + rise, shoulder - 0.006F, 0.06F + 0.012F * girth + ease, back + 0.014F},
                   {1.479F + rise, 0.108F + ease, neck - 0.004F + ease, -0.028F - neck - ease},
                   {1.504F + rise, neck + 0.01F + rise, neck - 0.008F + rise, -0.018F - neck - rise},
                   {1.53F, neck, neck - 0.004F, -0.01F - neck},
                   {1.6F, neck, neck + 0.002F, -0.008F - neck}}};
}

glm::vec3 Trunk::pointAt(float yaw, float y) const {
    const Section section = sectionAt(m_sections, y);
    const auto squarer = [power = roundnessAt(y)](float value) {
        return std::abs(value) < 1e-5F ? 0 : std::copysign(std::pow(std::abs(value), power), value);
    };
    return {section.halfWidth * squarer(std::sin(yaw)), y,
            glm::mix(section.back, section.front, 0.5F + 0.5F * squarer(std::cos(yaw)))};
}

float Trunk::yawAt(float x, float y) const {
    const float outward = saturate(std::abs(x) / sectionAt(m_sections, y).halfWidth);
    return std::copysign(std::asin(std::pow(outward, 1 / roundnessAt(y))), x);
}

} // namespace grandstand::figures
