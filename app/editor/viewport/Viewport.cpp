#include "app/editor/viewport/Viewport.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QOpenGLFunctions>
#include <QTime>
#include <QWheelEvent>

namespace grandstand {

Viewport::Viewport(Workspace& workspace, Viewpoint& viewpoint, Toolbox& toolbox)
    : m_workspace(workspace), m_viewpoint(viewpoint), m_toolbox(toolbox),
      m_input(new ToolInput(
          *this, toolbox, [this] { return Canvas(m_viewpoint.view(), size()); },
          "Middle-drag orbits, and right-drag pans.")) {
    setFormat(Renderer::surfaceFormat());
    connect(m_input, &ToolInput::dragged, this, [this](QPointF by, Qt::MouseButtons buttons) {
        const glm::vec2 share = glm::vec2(-by.x(), by.y()) / static_cast<float>(height());
        buttons.testFlag(Qt::RightButton) ? m_viewpoint.move([&](View& view) { view.pan(share); })
                                          : m_viewpoint.turn(share);
    });
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (m_toolbox.showsSeatMap() != (m_markers != nullptr)) {
            update();
        }
    });
    connect(&toolbox.seats, &SeatMap::changed, this, [this] {
        if (m_markers) {
            m_markers->invalidate();
            update();
        }
    });
    connect(&viewpoint, &Viewpoint::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.clock, &MatchClock::moved, this, qOverload<>(&QWidget::update));
    connect(&workspace.clock, &MatchClock::stateChanged, this, qOverload<>(&QWidget::update));
}

Viewport::~Viewport() {
    releaseGraphics();
}

void Viewport::releaseGraphics() {
    if (m_renderer) {
        disconnect(context(), nullptr, this, nullptr);
        makeCurrent();
        m_renderer.reset();
        m_markers.reset();
        doneCurrent();
    }
}

void Viewport::setQuality(Quality quality) {
    m_quality = quality;
    update();
    emit qualityChanged();
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseGraphics);
    m_renderer = std::make_unique<Renderer>();
    setQuality(m_quality.value_or(Renderer::isSoftware() ? Quality::Fast : Quality::Best));
}

Frame Viewport::frame() const {
    const MatchClock& clock = m_workspace.clock;
    const QSize pixels = size() * devicePixelRatio();
    Frame frame{.view = m_viewpoint.view(),
                .size = {pixels.width(), pixels.height()},
                .time = clock.time(),
                .scenario = clock.scenarioIndex(),
                .quality = quality(),
                .heldMode = clock.heldModeIndex()};
    if (clock.scenario()->viewerClock) {
        frame.hour = QTime::currentTime().msecsSinceStartOfDay() / 3.6e6;
    }
    return frame;
}

void Viewport::paintGL() {
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack) {
        context()->functions()->glClearColor(theme::well.redF(), theme::well.greenF(), theme::well.blueF(), 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    if (m_toolbox.showsSeatMap() != (m_markers != nullptr)) {
        m_markers = m_markers ? nullptr : std::make_unique<SeatMarkers>();
    }
    const Frame now = frame();
    const auto drawn = m_renderer->draw(pack, now, [&] {
        if (m_markers) {
            m_markers->draw(m_toolbox.seats, now.view, now.size);
        }
    });
    if (!drawn && std::exchange(m_failure, drawn.error().message) != drawn.error().message) {
        emit m_workspace.document.refused("The preview cannot be drawn: " + qt(m_failure));
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    m_viewpoint.move(
        [&](View& view) { view.zoom(std::pow(0.85F, static_cast<float>(event->angleDelta().y()) / 120)); });
}

} // namespace grandstand
