#include "app/editor/camera/ZoomToPointer.h"

#include "preview/cameras/OrbitPanZoom.h"

namespace grandstand {

void zoomToPointer(View& view, QSizeF size, QPointF pixel, float wantedFactor, const Picker& picker) {
    constexpr float closestMetres = 2;
    const Pointer pointer{.projection = ViewProjection(view, size), .pixel = pixel};
    const auto obstacle = picker.obstacleAt(pointer);
    const float least = obstacle && obstacle->isFinal ? std::min(closestMetres / obstacle->distance, 1.0F) : 0;
    const float factor = std::max(wantedFactor, least);
    // Steps shrink towards the target, so they would stall short of what lies beyond it.
    const glm::vec3 ahead = -view.axes()[2];
    const float depth = obstacle ? obstacle->distance * glm::dot(pointer.ray().direction, ahead) : 0;
    if (obstacle && (obstacle->isFinal || depth > glm::distance(view.eye, view.target))) {
        view.target = view.eye + ahead * std::max(depth, 1.0F);
    }
    const QPointF fromMiddle = (pixel - QRectF({0, 0}, size).center()) / size.height();
    pan(view, glm::vec2(fromMiddle.x(), -fromMiddle.y()) * (1 - factor));
    zoom(view, factor);
}

} // namespace grandstand
