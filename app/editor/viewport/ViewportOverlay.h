#pragma once

#include "app/editor/camera/Viewpoint.h"
#include "app/editor/tools/ToolInput.h"
#include "app/editor/viewport/SpectatorTag.h"

#include <QWidget>

namespace grandstand {

/// What the editor draws over the preview: the selection's outline, a spectator's tag, the overlay's legend and the
/// tool in use. The mouse passes through it.
class ViewportOverlay : public QWidget {
public:
    ViewportOverlay(const Workspace& workspace, const Viewpoint& viewpoint, const Toolbox& toolbox,
                    const ToolInput& input);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawLegend(QPainter& painter, const Pack& pack) const;

    const Workspace& m_workspace;
    const Viewpoint& m_viewpoint;
    const ToolInput& m_input;
    SpectatorTag m_spectator;
};

} // namespace grandstand
