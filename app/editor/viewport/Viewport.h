#pragma once

#include "app/editor/camera/Viewpoint.h"
#include "app/editor/paint/PaintToolset.h"
#include "app/editor/tools/ToolInput.h"
#include "app/editor/viewport/PackView.h"
#include "app/editor/viewport/PaintOverlay.h"

namespace grandstand {

/// Plays the pack. The left button goes to the tool, the keymap's drags move the view, and the wheel zooms.
class Viewport : public PackView {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Viewpoint& viewpoint, Toolbox& toolbox, const PaintToolset& paint);
    ~Viewport() override;

    const ToolInput& input() const { return *m_input; }

    /// Waits for each frame to be finished, and emits `measured`.
    void setMeasuring(bool measures);

signals:
    void measured(grandstand::FrameCost cost, double milliseconds);

protected:
    void paintGL() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void moveView(const ViewDrag::Step& step);
    void zoomAt(QPointF pixel, float factor);

    Workspace& m_workspace;
    Viewpoint& m_viewpoint;
    const Toolbox& m_toolbox;
    const PaintToolset& m_paint;
    ToolInput* m_input;
    bool m_measures = false;

    /// Null while the seats are not coloured.
    std::unique_ptr<PaintOverlay> m_markers;
};

} // namespace grandstand
