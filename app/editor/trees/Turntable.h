#pragma once

#include "app/editor/camera/ViewCommands.h"
#include "app/editor/keymap/ViewDrag.h"
#include "app/editor/trees/BranchTool.h"
#include "app/editor/viewport/PackView.h"

#include <QElapsedTimer>
#include <QMouseEvent>

namespace grandstand {

/// Shows one tree of a species with its guides. The left button goes to the branch tool, the keymap's drags move the
/// view, and the wheel zooms.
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

    Turntable(Document& document, const Keymap& keymap, SpeciesPreviewBaker& previewBaker);

    void setDisplay(const Display& display);
    const View& view() const { return m_view; }
    ViewProjection projection() const { return {m_view, size()}; }
    void frameTree();
    void turnTo(ViewSide side);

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
    void showHint();
    void moveView(const ViewDrag::Step& step);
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
    const Keymap& m_keymap;
    ViewDrag m_drag;
    bool m_taken = false;
};

} // namespace grandstand
