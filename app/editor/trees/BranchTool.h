#pragma once

#include "app/editor/trees/BranchGuides.h"
#include "app/editor/trees/SpeciesPreviewBaker.h"
#include "core/edit/trees/BranchShaping.h"

namespace grandstand {

/// What the left button does on the turntable: it selects, drags tips, origins and table leaves, and draws branches.
/// A drag is a gesture of the document.
class BranchTool {
public:
    BranchTool(Document& document, const SpeciesPreviewBaker& previewBaker)
        : m_document(document), m_previewBaker(previewBaker) {}

    /// Must follow each change of the nursery's species.
    void refresh();
    /// False leaves a drag to the view. If none follows, the view calls `click`.
    bool press(const Pointer& pointer);
    void click(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release();
    void draw(const OverlayPainter& overlay, const std::optional<Pointer>& hover) const;

    ArrowChoice arrows = ArrowChoice::Main;
    /// Whether a drag draws a branch. With Ctrl it always does.
    bool drawing = false;

private:
    enum class Grip { Tip, Origin, Leaf, NewBranch };

    /// A place on a branch.
    struct Spot {
        std::size_t index = 0;
        float along = 0;
        double pixels = 0;
    };

    struct Hold {
        Grip grip = Grip::Tip;
        Id id;
        /// What is dragged moves parallel to the screen from here.
        glm::vec3 point{0};
        BranchStart start;
    };

    bool draws(const Pointer& pointer) const;
    Spot nearestOn(std::size_t index, const Pointer& pointer) const;
    std::optional<Spot> woodAt(const Pointer& pointer) const;
    std::optional<Hold> handleAt(const Pointer& pointer) const;
    std::optional<Hold> startAt(const Pointer& pointer) const;
    Result<> apply(Project& project, const Pointer& pointer) const;

    Document& m_document;
    const SpeciesPreviewBaker& m_previewBaker;
    std::vector<CenterLine> m_limbs;
    std::optional<Hold> m_hold;
    /// The ray through the held point when it was taken, and how far from that the pointer was.
    glm::vec3 m_sight{0};
    QPointF m_slip;
    bool m_moved = false;
    /// For the branch being drawn, which so keeps its seed through the drag.
    Id m_drawn;
};

} // namespace grandstand
