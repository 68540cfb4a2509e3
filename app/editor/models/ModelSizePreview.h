#pragma once

#include "app/editor/tools/ViewProjection.h"
#include "core/runtime/drawing/View.h"
#include "core/seatfinding/model/ModelProbe.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace grandstand {

/// Shows how large a model is: the whole of it over a pitch, and beside that a person who stands on it.
/// Dragging turns both pictures, and a click moves the person. It needs no OpenGL.
class ModelSizePreview : public QWidget {
public:
    ModelSizePreview();

    void showModel(Shared<SearchableModel> searchable, const PlacedModel& placed, const Field& field);
    /// Where the person's feet are.
    glm::vec3 person() const { return m_person; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Pane {
        QRect area;
        View view;

        /// Its pixels count from the corner of `area`.
        ViewProjection projection() const { return {view, area.size()}; }
    };

    std::array<Pane, 2> panes() const;
    QImage trace(const Pane& pane) const;
    QRgb colorAlong(const Ray& ray, float spread) const;
    glm::vec3 placeToStand() const;

    Shared<SearchableModel> m_searchable;
    std::optional<ModelProbe> m_modelProbe;
    Field m_field;
    std::vector<std::vector<glm::vec2>> m_markings;
    glm::vec3 m_person{0};
    float m_turn = 0.5F;
    QPoint m_pressed;
    QPoint m_last;
};

} // namespace grandstand
