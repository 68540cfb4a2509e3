#include "app/editor/viewport/Viewport.h"

#include "app/editor/viewport/Picking.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QTime>

namespace grandstand {

Viewport::Viewport(Workspace& workspace, Viewpoint& viewpoint) : m_workspace(workspace), m_viewpoint(viewpoint) {
    setFormat(Renderer::surfaceFormat());
    setFocusPolicy(Qt::ClickFocus);
    setStatusTip("Drag to orbit, right-drag to pan, scroll to zoom. Click to select; F frames the selection.");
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
        m_samples.reset();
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
    // A widget's own sample count is fixed once it is shown, so best quality draws aside.
    if (const QSize pixels = size() * devicePixelRatio(); quality() == Quality::Fast) {
        m_samples.reset();
    } else if (!m_samples || m_samples->size() != pixels) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::Depth);
        format.setSamples(4);
        m_samples = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    m_samples ? m_samples->bind() : QOpenGLFramebufferObject::bindDefault();
    const auto drawn = m_renderer->draw(pack, frame());
    if (m_samples) {
        QOpenGLFramebufferObject::blitFramebuffer(nullptr, m_samples.get());
        m_samples->release();
    }
    if (!drawn && std::exchange(m_failure, drawn.error().message) != drawn.error().message) {
        emit m_workspace.document.refused("The preview cannot be drawn: " + qt(m_failure));
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_last = event->position();
    m_dragged = false;
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_last;
    if (event->buttons() == Qt::NoButton || (!m_dragged && moved.manhattanLength() < 4)) {
        return;
    }
    m_dragged = true;
    m_last = event->position();
    const glm::vec2 share = glm::vec2(-moved.x(), moved.y()) / static_cast<float>(height());
    const bool orbits = event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier);
    m_viewpoint.move([&](View& view) { orbits ? view.orbit(2.2F * share.x, 2.2F * share.y) : view.pan(share); });
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const Baking& baking = m_workspace.baking;
    if (m_dragged || event->button() != Qt::LeftButton || !baking.pack()) {
        return;
    }
    const glm::vec2 extent(width(), height());
    const glm::vec2 point = (glm::vec2(m_last.x(), m_last.y()) / extent - 0.5F) * glm::vec2(2, -2);
    const Ray ray = m_viewpoint.view().rayThrough(point, extent.x / extent.y);
    m_workspace.document.select(pickItem(baking.project(), *baking.pack(), ray));
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    m_dragged = true;
    if (event->button() == Qt::LeftButton) {
        m_viewpoint.frameSelection();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    m_viewpoint.move(
        [&](View& view) { view.zoom(std::pow(0.85F, static_cast<float>(event->angleDelta().y()) / 120)); });
}

} // namespace grandstand
