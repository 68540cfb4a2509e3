#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Toolbox.h"

namespace grandstand {

/// The painting tools, with the active paint and the seats' colours that they share.
class PaintToolset : public QObject {
    Q_OBJECT

public:
    /// Adds its tools to `toolbox`, and becomes its child.
    PaintToolset(Document& document, Toolbox& toolbox);

    /// Whether the preview colours the seats too. The toolbox emits `changed` when this does.
    bool showsSeatColors() const;
    /// Chooses `value` and a tool that paints. An empty one takes the eraser.
    void paintWith(const std::string& value);

    ActivePaint activePaint;
    SeatColors seats;
    QList<QAction*> tools;
    QAction* heatMap;

signals:
    void panelWanted();

private:
    bool isInUse() const { return std::ranges::any_of(tools, &QAction::isChecked); }

    const Toolbox& m_toolbox;
    QAction* m_eraser = nullptr;
    /// The brush, lasso or fill: whichever was used last.
    QAction* m_lastPainter = nullptr;
};

} // namespace grandstand
