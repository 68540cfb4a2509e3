#pragma once

#include "app/editor/trees/BranchTool.h"
#include "app/editor/viewport/PackView.h"

#include <QElapsedTimer>
#include <QMouseEvent>

namespace grandstand {

/// Shows the nursery's tree with its guides. The left button goes to the shaper, or else orbits. The right pans, and
/// the wheel zooms.
class Turntable : public PackView {
public:
    /// How the tree is shown.
    struct Display {
        LeafDisplay leaves = LeafDisplay::Natural;
        int level = 0;
        bool spinning = false;
        bool windy = false;
        ArrowChoice arrows = ArrowChoice::Main;
        bool drawing = false;
    };

    Turntable(Document& document, SpeciesPreviewBaker& previewBaker);

    void setDisplay(const Display& display);
    const View& view() const { return m_view; }
    ViewProjection projection() const { return {m_view, size()}; }
    void frameTree();

protected:
    bool event(QEvent* event) override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class GuideOverlay;

    Pointer pointerOf(const QMouseEvent& event) const { return {projection(), event.position(), event.modifiers()}; }
    void tick();
    /// Frames a tree that has much changed in size, unless the artist has zoomed or panned.
    void followGrowth();

    SpeciesPreviewBaker& m_previewBaker;
    BranchTool m_branchTool;
    QWidget* m_guideOverlay;
    View m_view;
    View m_framed;
    Display m_display;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    double m_time = 0;
    std::optional<Pointer> m_hover;
    QPointF m_last;
    bool m_taken = false;
    bool m_dragged = false;
};

} // namespace grandstand
