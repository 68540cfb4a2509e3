#pragma once

#include "app/editor/document/MatchClock.h"

#include <QWidget>

namespace grandstand {

/// The whole match as a bar to drag along, marked with its goals and waves.
class ScrubBar : public QWidget {
public:
    explicit ScrubBar(MatchClock& clock);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double xOf(double time) const;

    MatchClock& m_clock;
    double m_lastX = 0;
};

} // namespace grandstand
