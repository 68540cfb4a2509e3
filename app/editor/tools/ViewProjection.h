#pragma once

#include "core/runtime/drawing/View.h"

#include <QLineF>
#include <QTransform>

#include <optional>

namespace grandstand {

// The plan is drawn in metres, with X to the right and Z downwards.

inline QPointF qt(glm::dvec2 place) {
    return {place.x, place.y};
}

inline glm::dvec2 placeOf(QPointF point) {
    return {point.x(), point.y()};
}

inline glm::dvec2 placeOf(glm::dvec3 position) {
    return {position.x, position.z};
}

/// How the plan or the preview shows the world, so that one tool can work in both.
class ViewProjection {
public:
    /// `plan` takes metres to pixels.
    explicit ViewProjection(const QTransform& plan) : m_plan(plan) {}
    ViewProjection(const View& view, QSizeF size);

    bool isPlan() const { return !m_view; }
    Ray rayAt(QPointF pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<QPointF> pixelOf(glm::vec3 point) const;
    /// The part of a line that lies before the eye.
    QLineF lineOf(glm::vec3 from, glm::vec3 to) const;
    /// What one pixel spans at `point`.
    double metresPerPixel(glm::vec3 point) const;

private:
    float aspect() const { return static_cast<float>(m_size.width() / m_size.height()); }
    QPointF onScreen(glm::vec4 clip) const;

    QTransform m_plan;
    std::optional<View> m_view;
    QSizeF m_size;
    glm::mat4 m_toClip{1};
};

/// The mouse over a canvas.
struct Pointer {
    ViewProjection projection;
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
    /// Whether the keymap moves the view with a left drag that no tool takes.
    bool dragMovesView = true;

    Ray ray() const { return projection.rayAt(pixel); }
    /// Where it points on the level plane at `height`. Towards the horizon that is some hundreds of metres off.
    glm::dvec2 placeAt(double height) const;
    double pixelsFrom(QPointF other) const { return QLineF(pixel, other).length(); }
    /// Whether it is close enough to `point` to grab it.
    bool isOn(glm::vec3 point) const;
};

} // namespace grandstand
