#pragma once

#include "app/editor/plan/ModelMap.h"
#include "app/editor/plan/PlanTool.h"
#include "app/editor/state/Workspace.h"

#include <QWidget>

class QSinglePointEvent;

namespace grandstand {

/// The ground from above. The left button goes to the tool, the others pan, and the wheel zooms.
class PlanView : public QWidget {
    Q_OBJECT

public:
    explicit PlanView(Workspace& workspace);

    const ModelMap& models() const { return m_models; }
    /// `tool` must outlive the view's use of it.
    void setTool(PlanTool& tool);
    /// Keeps the whole ground in view, until the artist pans or zooms.
    void fit();
    /// From metres to the widget's pixels.
    QTransform transform() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;
    void redraw();
    void drawScale(QPainter& painter) const;

    Document& m_document;
    ModelMap m_models;
    PlanTool* m_tool = nullptr;
    glm::dvec2 m_center{0};
    double m_pixelsPerMetre = 1;
    bool m_fitted = true;
    std::optional<Pointer> m_hover;
    QPointF m_last;
    /// The project as last drawn. Null when out of date.
    QPixmap m_drawn;
};

} // namespace grandstand
