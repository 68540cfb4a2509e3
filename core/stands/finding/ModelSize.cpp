#include "core/stands/finding/ModelSize.h"

#include "core/base/Text.h"

#include <algorithm>

namespace grandstand {
namespace {

constexpr double smallestStand = 2;
constexpr double largestGround = 1500;

double longestSide(const Bounds& bounds) {
    const glm::vec3 size = bounds.high - bounds.low;
    return std::max({size.x, size.y, size.z});
}

std::string metresText(double metres) {
    return formatFixed(metres, metres >= 20 || metres == 0 ? 0 : metres >= 1 ? 1 : 3);
}

} // namespace

std::vector<double> plausibleScales(const Bounds& inFile, double stated) {
    std::vector<double> scales;
    for (const double scale : {stated, 1.0, 0.01, 0.001, 10.0, 100.0, 1000.0, 0.0254, 0.3048, 0.1, 0.0001}) {
        const double size = longestSide(inFile) * scale;
        if (size >= smallestStand && size <= largestGround && std::ranges::count(scales, scale) == 0) {
            scales.push_back(scale);
        }
    }
    return scales;
}

UpAxis likelyUpAxis(const ModelSurvey& survey, UpAxis stated) {
    glm::dvec3 facingArea(0);
    for (const ModelObject& object : survey.objects) {
        for (std::uint32_t index = 0; index < object.triangleCount; ++index) {
            const Triangle corners = survey.triangle(object, index);
            facingArea += glm::abs(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        }
    }
    const glm::vec3 size = survey.bounds.high - survey.bounds.low;
    const int up = stated == UpAxis::Y ? 1 : 2;
    const int other = 3 - up;
    // A wall or a sign is flat too, but has no depth to speak of.
    const bool lying =
        size[other] < 0.6F * size[up] && size[other] > 0.02F * size[up] && facingArea[other] > facingArea[up];
    return lying == (stated == UpAxis::Y) ? UpAxis::Z : UpAxis::Y;
}

bool isAbsurdlyLarge(const Bounds& placed) {
    return longestSide(placed) > 10'000;
}

std::string sizeText(const Bounds& inFile, const PlacedModel& placed) {
    const glm::dvec3 size = glm::dvec3(inFile.high - inFile.low) * placed.scale;
    const bool upright = placed.up == UpAxis::Y;
    return metresText(size.x) + " x " + metresText(upright ? size.z : size.y) + " m, " +
           metresText(upright ? size.y : size.z) + " m high";
}

std::optional<std::string> sizeWarning(const Bounds& inFile, const PlacedModel& placed) {
    const double size = longestSide(inFile) * placed.scale;
    if (size >= 0.3 && size <= largestGround) {
        return std::nullopt;
    }
    const std::string fault = size > largestGround ? "That is larger than any ground" : "That is too small to see";
    const std::vector<double> scales = plausibleScales(inFile, placed.scale);
    return scales.empty() ? fault + "."
                          : fault + "; at scale " + formatNumber(scales.front()) + " it would be " +
                                metresText(longestSide(inFile) * scales.front()) + " m long.";
}

} // namespace grandstand
