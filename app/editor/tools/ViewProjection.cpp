#include "app/editor/tools/ViewProjection.h"

namespace grandstand {
namespace {

constexpr float nearest = 0.3F;

} // namespace

ViewProjection::ViewProjection(const View& view, QSizeF size)
    : m_view(view), m_size(size), m_toClip(view.viewProjection(aspect())) {}

Ray ViewProjection::rayAt(QPointF pixel) const {
    constexpr int planRayHeight = 1000;
    if (!m_view) {
        return {atHeight(placeOf(m_plan.inverted().map(pixel)), planRayHeight), -worldUp};
    }
    return m_view->rayThrough({2 * pixel.x() / m_size.width() - 1, 1 - 2 * pixel.y() / m_size.height()}, aspect());
}

QPointF ViewProjection::onScreen(glm::vec4 clip) const {
    return {(0.5 + 0.5 * clip.x / clip.w) * m_size.width(), (0.5 - 0.5 * clip.y / clip.w) * m_size.height()};
}

std::optional<QPointF> ViewProjection::pixelOf(glm::vec3 point) const {
    if (!m_view) {
        return m_plan.map(qt(inPlan(point)));
    }
    const glm::vec4 clip = m_toClip * glm::vec4(point, 1);
    return clip.w < nearest ? std::nullopt : std::optional(onScreen(clip));
}

QLineF ViewProjection::lineOf(glm::vec3 from, glm::vec3 to) const {
    if (!m_view) {
        return m_plan.map(QLineF(qt(inPlan(from)), qt(inPlan(to))));
    }
    glm::vec4 start = m_toClip * glm::vec4(from, 1);
    glm::vec4 end = m_toClip * glm::vec4(to, 1);
    if (start.w < nearest && end.w < nearest) {
        return {};
    }
    if (start.w < nearest || end.w < nearest) {
        (start.w < nearest ? start : end) = glm::mix(start, end, (nearest - start.w) / (end.w - start.w));
    }
    return {onScreen(start), onScreen(end)};
}

double ViewProjection::metresPerPixel(glm::vec3 point) const {
    if (!m_view) {
        return 1 / m_plan.m11();
    }
    const float depth = std::max(nearest, (m_toClip * glm::vec4(point, 1)).w);
    return 2 * depth * std::tan(glm::radians(m_view->fov) / 2) / m_size.height();
}

glm::dvec2 Pointer::placeAt(double height) const {
    constexpr double leastReach = 600.0;
    constexpr int reachInEyeHeights = 4;
    constexpr double farthestCoordinate = 4000.0;
    const Ray line = ray();
    const double along = (height - line.origin.y) / line.direction.y;
    const double furthest = std::max(leastReach, reachInEyeHeights * std::abs(height - line.origin.y));
    const double distance = along > 0 ? std::min(along, furthest) : furthest;
    return glm::clamp(placeOf(glm::dvec3(line.origin) + glm::dvec3(line.direction) * distance), -farthestCoordinate,
                      farthestCoordinate);
}

bool Pointer::isOn(glm::vec3 point) const {
    constexpr int pickRadiusPixels = 7;
    const std::optional<QPointF> shown = projection.pixelOf(point);
    return shown && pixelsFrom(*shown) <= pickRadiusPixels;
}

} // namespace grandstand
