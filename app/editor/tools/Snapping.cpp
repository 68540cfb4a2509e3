#include "app/editor/tools/Snapping.h"

#include "core/edit/items/TurnAndShift.h"
#include "core/stands/seats/BlockShape.h"

namespace grandstand {
namespace {

std::vector<glm::dvec3> frontCorners(const Block& block) {
    if (!block.listed.empty()) {
        return {};
    }
    return {BlockShape(block).point(-0.5, 0), BlockShape(block).point(0.5, 0)};
}

} // namespace

double Snapping::rounded(double value, double step) {
    return tidy(std::round(value / step) * step);
}

glm::dvec2 Snapping::grid(glm::dvec2 place) const {
    constexpr double gridStep = 0.5;
    constexpr double freeStep = 0.01;
    const double step = m_on ? gridStep : freeStep;
    return {rounded(place.x, step), rounded(place.y, step)};
}

std::optional<glm::dvec2> Snapping::pull(const Project& project, std::span<const Block* const> moving,
                                         std::span<const glm::dvec3> points) const {
    constexpr double reachMetres = 2.0;
    constexpr int reachPixels = 8;
    std::optional<glm::dvec2> best;
    double reach =
        m_on && !points.empty() ? std::min(reachMetres, reachPixels * m_projection.metresPerPixel(points.front())) : 0;
    for (const Stand& stand : project.stands) {
        for (const Block& block : stand.blocks) {
            if (isHidden(stand, block) || std::ranges::find(moving, &block) != moving.end()) {
                continue;
            }
            for (const glm::dvec3 corner : frontCorners(block)) {
                for (const glm::dvec3 point : points) {
                    if (const glm::dvec2 way = placeOf(corner - point); glm::length(way) < reach) {
                        reach = glm::length(way);
                        best = way;
                    }
                }
            }
        }
    }
    return best;
}

glm::dvec2 Snapping::place(const Project& project, glm::dvec3 point) const {
    const auto way = pull(project, {}, std::span(&point, 1));
    return way ? placeOf(point) + *way : grid(placeOf(point));
}

glm::dvec2 Snapping::shift(const Project& project, std::span<const Block* const> moving, glm::dvec2 by) const {
    std::vector<glm::dvec3> corners;
    for (const Block* block : moving) {
        for (const glm::dvec3 corner : frontCorners(*block)) {
            corners.push_back(corner + glm::dvec3(by.x, 0, by.y));
        }
    }
    const auto way = pull(project, moving, corners);
    return way ? by + *way : grid(by);
}

} // namespace grandstand
