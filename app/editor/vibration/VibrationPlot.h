#pragma once

#include "app/editor/document/Document.h"

#include <QWidget>

namespace grandstand {

/// One mode's height against time, with handles for its amplitude A, period T and centre L.
class VibrationPlot : public QWidget {
    Q_OBJECT

public:
    enum class Handle { Amplitude, Period, Center };

    explicit VibrationPlot(Document& document);

    void showMode(const Id& mode);
    /// A mode must be on show.
    QPointF placeOf(Handle handle) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Mode* mode() const { return m_document.project().modes.find(m_mode); }
    /// From seconds and metres to pixels.
    QTransform transform() const;
    QRectF frame() const;
    std::optional<Handle> handleAt(QPointF point) const;
    void drawAxes(QPainter& painter) const;
    void drawCurves(QPainter& painter) const;

    Document& m_document;
    Id m_mode;
    /// Seconds across and metres upwards. They hold still during a drag.
    QRectF m_axes{0, 0, 1, 1};
    std::optional<Handle> m_held;
    QPointF m_grip;
};

} // namespace grandstand
