#pragma once

#include "app/editor/camera/Viewpoint.h"

#include <QAction>
#include <QElapsedTimer>
#include <QSet>

class QKeyEvent;

namespace grandstand {

/// Flies the preview's eye. While it is on, it takes the view's mouse and the keys that steer.
class FlyCamera : public QObject {
public:
    /// It becomes a child of `view`.
    FlyCamera(Document& document, Viewpoint& viewpoint, QWidget& view);

    QAction* toggle;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    void advance(float seconds);

    Viewpoint& m_viewpoint;
    QWidget& m_view;
    QSet<int> m_keys;
    QPointF m_mouse;
    /// In metres a second.
    float m_speed = 15;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace grandstand
