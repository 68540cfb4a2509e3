#include "core/atlas/TeamMask.h"

namespace grandstand {
namespace {

/// The grey that a picked colour itself becomes, as in the built-in art.
constexpr float pickedGrey = 0.92F;
constexpr float brightnessWeight = 0.4F;

float brightnessOf(glm::vec3 color) {
    constexpr float leastBrightness = 0.02F;
    return std::max({color.r, color.g, color.b, leastBrightness});
}

/// From 0 to 1. Hue and saturation count most, so that the folds of a shirt match it.
float likeness(glm::vec3 color, Color picked, double tolerance) {
    constexpr float fullMatchShare = 0.7F;
    const glm::vec3 wanted = unitColor(picked);
    const float distance = glm::distance(color / brightnessOf(color), wanted / brightnessOf(wanted)) +
                           brightnessWeight * std::abs(brightnessOf(color) - brightnessOf(wanted));
    const auto reach = static_cast<float>(tolerance);
    return reach > 0 ? 1 - glm::smoothstep(fullMatchShare * reach, reach, distance) : 0;
}

} // namespace

MaskedImage applyTeamMask(Image image, const Image* maskFile, const Person& person) {
    Mask mask(image.width, image.height);
    for (std::size_t index = 0; index < mask.texels.size(); ++index) {
        glm::u8vec4& texel = image.texels[index];
        const glm::vec3 color = unitColor(texel);
        glm::vec2 share(0);
        float grey = brightnessOf(color);
        if (maskFile != nullptr) {
            const glm::vec4 painted = glm::vec4(maskFile->texels[index]) / 255.0F;
            share = glm::vec2(painted.r, std::max(0.0F, painted.g - painted.b)) * painted.a;
        } else {
            share = {likeness(color, person.shirt, person.shirtTolerance),
                     likeness(color, person.trim, person.trimTolerance)};
            grey *= pickedGrey / brightnessOf(unitColor(share.x >= share.y ? person.shirt : person.trim));
        }
        share /= std::max(1.0F, share.x + share.y);
        texel = {Color(toTexel(glm::mix(color, glm::vec3(grey), share.x + share.y))), texel.a};
        mask.texels[index] = {share * 255.0F, 0, 0};
    }
    return {std::move(image), std::move(mask)};
}

} // namespace grandstand
