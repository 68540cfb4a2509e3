#include "app/editor/trees/Turntable.h"

#include "app/editor/camera/FlyKeys.h"
#include "app/editor/keymap/MouseHints.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Theme.h"
#include "preview/SingleTreeScene.h"
#include "preview/cameras/OrbitPanZoom.h"

#include <QPainter>

namespace grandstand {
namespace {

QKeySequence withoutKeypad(const QKeyEvent& event) {
    return QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key()));
}

} // namespace

/// Carries the guides, so that they can change without the tree being drawn again.
class Turntable::GuideOverlay : public QWidget {
public:
    explicit GuideOverlay(const Turntable& turntable) : m_turntable(turntable) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (!m_turntable.m_previewBaker.pack()) {
            painter.setPen(theme::dim);
            painter.drawText(rect(), Qt::AlignCenter,
                             m_turntable.m_previewBaker.species() != nullptr
                                 ? "Growing…"
                                 : "There is no species yet. Start one with Trees > New species.");
            return;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        const ViewProjection projection = m_turntable.projection();
        const std::optional<Pointer>& hover = m_turntable.m_hover;
        m_turntable.m_branchTool.draw(OverlayPainter(painter, projection),
                                      hover ? std::optional(Pointer{projection, hover->pixel, hover->modifiers})
                                            : std::nullopt);
    }

private:
    const Turntable& m_turntable;
};

Turntable::Turntable(Document& document, const Keymap& keymap, SpeciesPreviewBaker& previewBaker)
    : PackView(document), m_previewBaker(previewBaker), m_branchTool(document, previewBaker),
      m_guideOverlay(new GuideOverlay(*this)), m_keymap(keymap), m_drag(keymap) {
    constexpr int tickerMilliseconds = 33;
    setObjectName("turntable");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    stack(this, {m_guideOverlay}, m_guideOverlay);
    m_ticks.setInterval(tickerMilliseconds);
    connect(&m_ticks, &QTimer::timeout, this, &Turntable::tick);
    connect(&document, &Document::selectionChanged, m_guideOverlay, qOverload<>(&QWidget::update));
    connect(&previewBaker, &SpeciesPreviewBaker::changed, this, [this] {
        m_branchTool.refresh();
        m_previewBaker.pack() ? m_guideOverlay->update() : redraw();
    });
    connect(&previewBaker, &SpeciesPreviewBaker::baked, this,
            [this](bool another) { another ? frameTree() : followGrowth(); });
    connect(&keymap, &Keymap::changed, this, &Turntable::showHint);
    constexpr float metresASecond = 5;
    new FlyKeys(*this, keymap, metresASecond, [this](const std::function<void(View&)>& motion) {
        motion(m_view);
        redraw();
    });
    setDisplay({});
}

void Turntable::setDisplay(const Display& display) {
    if (std::exchange(m_display, display).windy != display.windy) {
        m_previewBaker.setWindy(display.windy);
    }
    m_branchTool.arrows = display.arrows;
    m_branchTool.drawing = display.drawing;
    setCursor(display.drawing ? Qt::CrossCursor : Qt::ArrowCursor);
    showHint();
    m_clock.start();
    display.spinning || display.windy ? m_ticks.start() : m_ticks.stop();
    redraw();
}

void Turntable::showHint() {
    setStatusTip((m_display.drawing
                      ? "Drag from any point on the wood to draw a branch. "
                      : "Click a branch, and drag its tip or its origin. Ctrl+drag from the wood draws one. ") +
                 viewHint(m_keymap.preset()));
}

void Turntable::turnTo(ViewSide side) {
    lookFrom(m_view, side, 0);
    redraw();
}

void Turntable::moveView(const ViewDrag::Step& step) {
    constexpr float radiansAHeight = 2.8F;
    const glm::vec2 share = glm::vec2(-step.by.x(), step.by.y()) / static_cast<float>(height());
    switch (step.motion) {
    case ViewMotion::Orbit:
        orbit(m_view, radiansAHeight * share.x, radiansAHeight * share.y);
        break;
    case ViewMotion::Pan:
        pan(m_view, share);
        break;
    case ViewMotion::Zoom:
        zoom(m_view, step.zoom);
        break;
    case ViewMotion::Fly:
        lookRound(m_view, share.x, share.y);
        break;
    }
    redraw();
}

void Turntable::tick() {
    constexpr double radiansPerSecond = 0.4;
    const double seconds = static_cast<double>(m_clock.restart()) / 1000;
    m_time += seconds;
    if (m_display.spinning && !m_taken) {
        orbit(m_view, static_cast<float>(radiansPerSecond * seconds), 0);
    }
    redraw();
}

void Turntable::frameTree() {
    if (m_previewBaker.pack()) {
        m_view = m_framed = singleTreeView(m_previewBaker.pack()->species.front());
    }
    redraw();
}

void Turntable::followGrowth() {
    constexpr float asFramedWithin = 0.02F;
    constexpr float mostGrowth = 1.2F;
    constexpr float leastGrowth = 0.7F;
    const auto reachOf = [](const View& view) { return glm::distance(view.eye, view.target); };
    const bool isAsFramed =
        m_view.target == m_framed.target && std::abs(reachOf(m_view) / reachOf(m_framed) - 1) < asFramedWithin;
    if (isAsFramed && !m_taken && m_previewBaker.pack()) {
        const View wanted = singleTreeView(m_previewBaker.pack()->species.front());
        if (const float growth = reachOf(wanted) / reachOf(m_view); growth > mostGrowth || growth < leastGrowth) {
            m_view = m_framed = {wanted.target + (m_view.eye - m_view.target) * growth, wanted.target, wanted.fov};
        }
    }
    redraw();
}

bool Turntable::event(QEvent* event) {
    // A click that misses a twig selects the species, and Delete must not then take the whole of it.
    if (event->type() == QEvent::ShortcutOverride &&
        m_keymap.keysOf("Edit/Delete").contains(withoutKeypad(*static_cast<QKeyEvent*>(event))) &&
        document().selectedPath().back().as<Species>() != nullptr) {
        emit document().refused("No branch is selected. To delete the whole species, use Edit > Delete.");
        event->accept();
        return true;
    }
    return PackView::event(event);
}

void Turntable::paintGL() {
    draw(m_previewBaker.pack(),
         {.view = m_view, .time = m_time, .treeLevel = m_display.level, .leaves = m_display.leaves});
}

void Turntable::mousePressEvent(QMouseEvent* event) {
    m_drag.press(*event);
    if (event->button() == Qt::LeftButton) {
        m_taken = !m_drag.isReserved() && m_branchTool.press(pointerOf(*event));
    }
}

void Turntable::mouseMoveEvent(QMouseEvent* event) {
    m_hover = pointerOf(*event);
    const auto step = m_drag.move(*event);
    if (m_taken && m_drag.hasMoved()) {
        m_branchTool.drag(*m_hover);
    } else if (step) {
        m_hover.reset();
        moveView(*step);
    }
    m_guideOverlay->update();
}

void Turntable::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (std::exchange(m_taken, false)) {
        m_branchTool.release();
    } else if (m_drag.isClick(*event)) {
        m_branchTool.click(pointerOf(*event));
    }
    m_guideOverlay->update();
}

void Turntable::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    m_guideOverlay->update();
}

void Turntable::wheelEvent(QWheelEvent* event) {
    zoom(m_view, zoomOf(*event));
    redraw();
}

} // namespace grandstand
