#pragma once

#include "app/editor/tools/ToolInput.h"
#include "app/editor/viewport/SeatMarkers.h"
#include "app/editor/viewport/Viewpoint.h"
#include "preview/Frame.h"
#include "preview/Renderer.h"

#include <QOpenGLWidget>

namespace grandstand {

/// Plays the pack. The left button goes to the tool, or else orbits. The right pans, and the wheel zooms.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Viewpoint& viewpoint, Toolbox& toolbox);
    ~Viewport() override;

    const ToolInput& input() const { return *m_input; }
    /// Until one is chosen: fast where the processor draws, and best elsewhere.
    Quality quality() const { return m_quality.value_or(Quality::Fast); }
    void setQuality(Quality quality);

signals:
    void qualityChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Frame frame() const;
    void releaseGraphics();

    Workspace& m_workspace;
    Viewpoint& m_viewpoint;
    const Toolbox& m_toolbox;
    ToolInput* m_input;
    std::optional<Quality> m_quality;
    std::unique_ptr<Renderer> m_renderer;
    /// Null while the seats are not coloured.
    std::unique_ptr<SeatMarkers> m_markers;
    std::string m_failure;
};

} // namespace grandstand
