#include "core/art/plants/Strokes.h"

namespace grandstand::plants {

void blend(glm::u8vec4& texel, glm::vec4 over) {
    const float alpha = glm::mix(static_cast<float>(texel.a) / 255, 1.0F, over.a);
    const glm::vec3 color = glm::mix(glm::vec3(texel), glm::min(glm::vec3(over), 255.0F), over.a / alpha);
    texel = glm::u8vec4(glm::vec4(color, 255 * alpha) + 0.5F);
}

void paintStick(Image& image, const Stick& stick) {
    const float length = std::max(glm::distance(stick.from, stick.to), 1e-6F);
    const glm::vec2 along = (stick.to - stick.from) / length;
    const float reach = std::max(stick.fromRadius, stick.toRadius);
    paintAround(image, stick.from, stick.to, reach, [&](glm::vec2 point) {
        const float travelled = std::clamp(glm::dot(point - stick.from, along), 0.0F, length);
        const glm::vec2 offset = point - stick.from - travelled * along;
        const float radius = glm::mix(stick.fromRadius, stick.toRadius, travelled / length);
        const float tone = 1 - 0.14F * std::clamp(rightOf(along, offset) / reach, -1.0F, 1.0F);
        return glm::vec4(stick.color * tone, coverage(image, radius - glm::length(offset)));
    });
}

} // namespace grandstand::plants
