#include "app/editor/viewport/Viewport.h"

#include "app/editor/camera/ZoomToPointer.h"
#include "app/editor/keymap/MouseHints.h"
#include "preview/cameras/OrbitPanZoom.h"
#include "preview/gl/Texture.h"

#include <QElapsedTimer>
#include <QWheelEvent>

namespace grandstand {

Viewport::Viewport(Workspace& workspace, Viewpoint& viewpoint, Toolbox& toolbox, const PaintToolset& paint)
    : PackView(workspace.document), m_workspace(workspace), m_viewpoint(viewpoint), m_toolbox(toolbox), m_paint(paint),
      m_input(new ToolInput(
          *this, toolbox, workspace.keymap, [this] { return ViewProjection(m_viewpoint.view(), size()); }, viewHint)) {
    connect(this, &PackView::releasing, this, [this] { m_markers.reset(); });
    connect(m_input, &ToolInput::dragged, this, &Viewport::moveView);
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (m_paint.showsSeatColors() != (m_markers != nullptr)) {
            redraw();
        }
    });
    connect(&paint.seats, &SeatColors::changed, this, [this] {
        if (m_markers) {
            m_markers->invalidate();
            redraw();
        }
    });
    connect(&paint.activePaint, &ActivePaint::opacityChanged, this, &PackView::redraw);
    connect(&viewpoint, &Viewpoint::changed, this, &PackView::redraw);
    connect(&workspace.clock, &MatchClock::moved, this, &PackView::redraw);
    connect(&workspace.clock, &MatchClock::stateChanged, this, &PackView::redraw);
}

Viewport::~Viewport() {
    releaseGraphics();
}

void Viewport::setMeasuring(bool measures) {
    m_measures = measures;
    redraw();
}

void Viewport::paintGL() {
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (m_paint.showsSeatColors() != (m_markers != nullptr)) {
        m_markers = m_markers ? nullptr : std::make_unique<PaintOverlay>();
    }
    QElapsedTimer timer;
    timer.start();
    const std::function mark = [this](const Frame& now, const std::function<void()>& drawCrowd) {
        m_markers->draw(m_paint.seats, now, static_cast<float>(m_paint.activePaint.settings.opacity) / 100, drawCrowd);
    };
    draw(pack, m_viewpoint.frame(), {}, m_markers ? mark : nullptr);
    if (m_measures && pack) {
        gl().glFinish();
        emit measured(lastCost(), static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), zoomOf(*event));
}

void Viewport::moveView(const ViewDrag::Step& step) {
    const glm::vec2 share = glm::vec2(-step.by.x(), step.by.y()) / static_cast<float>(height());
    switch (step.motion) {
    case ViewMotion::Orbit:
        m_viewpoint.turn(share);
        break;
    case ViewMotion::Pan:
        m_viewpoint.move([&](View& view) { pan(view, share); });
        break;
    case ViewMotion::Zoom:
        zoomAt(QRectF(rect()).center(), step.zoom);
        break;
    case ViewMotion::Fly:
        m_viewpoint.lookRound(share);
        break;
    }
}

void Viewport::zoomAt(QPointF pixel, float factor) {
    m_viewpoint.move([&](View& view) { zoomToPointer(view, size(), pixel, factor, m_toolbox.picker); });
}

} // namespace grandstand
