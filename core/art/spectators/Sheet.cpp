#include "core/art/spectators/Sheet.h"

#include "core/art/spectators/Paint.h"

namespace grandstand::figures {

Binding mix(const Binding& from, const Binding& to, float share) {
    if (share <= 0 || share >= 1) {
        return share <= 0 ? from : to;
    }
    // Weights and their joints.
    std::array<std::pair<float, int>, 8> influences{};
    for (const auto& [binding, part] : {std::pair(&from, 1 - share), std::pair(&to, share)}) {
        for (int index = 0; index < 4 && binding->weights[index] > 0; ++index) {
            const int joint = binding->joints[index];
            auto& influence = *std::ranges::find_if(
                influences, [&](const auto& each) { return each.first == 0 || each.second == joint; });
            influence = {influence.first + part * binding->weights[index], joint};
        }
    }
    std::ranges::stable_sort(influences, std::greater());
    Binding mixed;
    for (int index = 0; index < 4; ++index) {
        mixed.weights[index] = influences[index].first;
        mixed.joints[index] = static_cast<std::uint16_t>(influences[index].second);
    }
    mixed.weights /= glm::dot(mixed.weights, glm::vec4(1));
    return mixed;
}

Sheet Sheet::part(glm::ivec2 first, glm::ivec2 last) const {
    return sheetOf(last.x - first.x + 1, last.y - first.y + 1,
                   [&](int column, int row) { return at(first.x + column, first.y + row); });
}

std::vector<float> yawsRound(std::initializer_list<float> leftHalf) {
    std::vector<float> yaws;
    for (auto each = std::rbegin(leftHalf); each + 1 != std::rend(leftHalf); ++each) {
        yaws.push_back(-glm::radians(*each));
    }
    for (const float degrees : leftHalf) {
        yaws.push_back(glm::radians(degrees));
    }
    return yaws;
}

Sheet tubeThrough(std::span<const Ring> rings, int sides, glm::vec3 front) {
    const std::size_t last = rings.size() - 1;
    const bool isLoop = glm::distance(rings.front().center, rings.back().center) < 1e-5F;
    Sheet sheet{.columns = sides + 1};
    glm::vec3 axis = unitOr(rings.back().center - rings.front().center, worldUp);
    for (std::size_t row = 0; row <= last; ++row) {
        const Ring& ring = rings[row];
        const glm::vec3 before = rings[row > 0 ? row - 1 : isLoop ? last - 1 : 0].center;
        const glm::vec3 after = rings[row < last ? row + 1 : isLoop ? 1 : last].center;
        axis = unitOr(after - before, axis);
        const glm::vec3 aside = unitOr(glm::cross(axis, front), anyPerpendicular(axis));
        const glm::vec3 ahead = glm::cross(aside, axis);
        for (int column = 0; column <= sides; ++column) {
            const float angle = fullTurn * static_cast<float>(column % sides) / static_cast<float>(sides) - halfTurn;
            sheet.knots.push_back(
                {ring.center + ring.radii.x * std::cos(angle) * ahead + ring.radii.y * std::sin(angle) * aside,
                 ring.binding});
        }
    }
    return sheet;
}

Sheet ballAt(glm::vec3 center, glm::vec3 radii, const Binding& binding) {
    std::vector<Ring> rings;
    for (const float up : {-1.0F, -0.8F, -0.3F, 0.3F, 0.8F, 1.0F}) {
        rings.push_back(
            {center + up * radii.y * worldUp, glm::vec2(radii.z, radii.x) * std::sqrt(1 - up * up), binding});
    }
    return tubeThrough(rings, 8, {0, 0, 1});
}

Section sectionAt(std::span<const Section> sections, float y) {
    const auto above =
        std::find_if(sections.begin() + 1, sections.end() - 1, [&](const Section& each) { return each.y >= y; });
    const Section& below = above[-1];
    const float share = ramp(below.y, above->y, y);
    return {y, glm::mix(below.halfWidth, above->halfWidth, share), glm::mix(below.front, above->front, share),
            glm::mix(below.back, above->back, share)};
}

} // namespace grandstand::figures
