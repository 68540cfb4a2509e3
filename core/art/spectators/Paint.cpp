#include "core/art/spectators/Paint.h"

namespace grandstand::figures {
namespace {

/// How far `point` is from the lit bars of a seven-segment figure with its corners at ±`half`.
float distanceToSegments(unsigned lit, glm::vec2 point, glm::vec2 half) {
    constexpr std::array<glm::vec2, 7> centers{
        {{0, 1}, {1, 0.5F}, {1, -0.5F}, {0, -1}, {-1, -0.5F}, {-1, 0.5F}, {0, 0}}};
    float nearest = 1;
    for (std::size_t i = 0; i < centers.size(); ++i) {
        if (((lit >> i) & 1U) != 0) {
            const glm::vec2 extent = centers[i].x == 0 ? glm::vec2(half.x, 0) : glm::vec2(0, half.y / 2);
            const glm::vec2 outside = glm::max(glm::abs(point - centers[i] * half) - extent, 0.0F);
            nearest = std::min(nearest, glm::dot(outside, outside));
        }
    }
    return std::sqrt(nearest);
}

} // namespace

float lettering(std::string_view word, glm::vec2 point, glm::vec2 halfSize, float softness) {
    constexpr std::string_view letters = "AEGLOPSUZ";
    constexpr std::array<unsigned, letters.size()> lit{0x77, 0x79, 0x3d, 0x38, 0x3f, 0x73, 0x6d, 0x3e, 0x5b};
    const auto count = static_cast<float>(word.size());
    const float pitch = 2 * halfSize.x / count;
    const float place = std::floor((point.x + halfSize.x) / pitch);
    if (place < 0 || place >= count || std::abs(point.y) > halfSize.y + softness) {
        return 0;
    }

    const float stroke = 0.2F * halfSize.y;
    const glm::vec2 within(point.x + halfSize.x - (place + 0.5F) * pitch, point.y);
    const float distance = distanceToSegments(lit.at(letters.find(word[static_cast<std::size_t>(place)])), within,
                                              {0.25F * pitch, halfSize.y - stroke});
    return ramp(softness / 2, -softness / 2, distance - stroke);
}

float numeral(int digit, glm::vec2 point, float softness) {
    constexpr std::array<unsigned, 10> lit{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    if (std::abs(point.x) > 0.06F || std::abs(point.y) > 0.1F) {
        return 0;
    }
    return ramp(softness / 2, -softness / 2, distanceToSegments(lit[digit], point, {0.032F, 0.074F}) - 0.014F);
}

} // namespace grandstand::figures
