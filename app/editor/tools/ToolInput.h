#pragma once

#include "app/editor/tools/Toolbox.h"

class QMouseEvent;

namespace grandstand {

/// Hands a view's mouse and keys to the toolbox, and keeps its cursor and hint those of the tool in use.
class ToolInput : public QObject {
    Q_OBJECT

public:
    /// `navigation` ends the hint. It becomes a child of `view`.
    ToolInput(QWidget& view, Toolbox& toolbox, std::function<ViewProjection()> projection, QString navigation);

    /// Draws the tool over the view.
    void draw(QPainter& painter) const;

signals:
    /// What `draw` draws has changed.
    void changed();
    /// The left button went down and up in one place, and the tool has dealt with that.
    void clicked(const grandstand::Pointer& pointer);
    /// The right button went down and up in one place.
    void menuWanted(const grandstand::Pointer& pointer);
    /// A drag that no tool took.
    void dragged(QPointF by, Qt::MouseButtons buttons);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeMouse(const QMouseEvent& event);
    void showTool();

    QWidget& m_view;
    Toolbox& m_toolbox;
    std::function<ViewProjection()> m_projection;
    QString m_navigation;
    /// Where the mouse is, while it is over the view.
    std::optional<QPointF> m_hover;
    QPointF m_last;
    /// Whether the tool has the left button.
    bool m_taken = false;
    bool m_dragged = false;
};

} // namespace grandstand
