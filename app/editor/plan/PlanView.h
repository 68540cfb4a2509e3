#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/ToolInput.h"

#include <QWidget>

namespace grandstand {

/// The ground from above. The left button goes to the tool, the keymap's drags pan or zoom, and the wheel zooms.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(Workspace& workspace, Toolbox& toolbox, const SeatColors& seats);

    const ModelPlanImage& models() const { return m_toolbox.picker.models(); }
    /// Keeps the whole ground in view, until the artist pans or zooms.
    void fit();
    /// Shows `bounds` with their surroundings. Empty ones leave the plan as it is.
    void frame(const Bounds& bounds);
    /// From metres to the widget's pixels.
    QTransform transform() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF extent() const;
    /// Fits again if the ground has outgrown the view.
    void follow();
    void moveView(const ViewDrag::Step& step);
    /// What is at `pixel` stays there.
    void magnifyAt(QPointF pixel, double factor);
    void redraw();
    QString emptyText() const;
    void drawScale(QPainter& painter) const;

    Document& m_document;
    const Toolbox& m_toolbox;
    const SeatColors& m_seats;
    const BareSeatingWatcher& m_bare;
    const Keymap& m_keymap;
    const SelectedProblem& m_problem;
    ToolInput* m_input;
    glm::dvec2 m_center{0};
    double m_pixelsPerMetre = 1;
    bool m_fitted = true;
    /// The project as last drawn. Null when out of date.
    QPixmap m_drawn;
};

} // namespace grandstand
