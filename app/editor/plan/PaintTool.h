#pragma once

#include "app/editor/plan/PlanTool.h"
#include "app/editor/state/Document.h"

namespace grandstand {

struct Brush {
    Id region;
    /// In metres.
    double radius = 4;
};

/// Paints seats into the brush's region or, as an eraser, gives them back to their block's own.
class PaintTool : public PlanTool {
public:
    PaintTool(Document& document, const Brush& brush, bool erases)
        : m_document(document), m_brush(brush), m_erases(erases) {}

    About about() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drawHover(QPainter& painter, const Pointer& pointer) const override;

private:
    Document& m_document;
    const Brush& m_brush;
    bool m_erases;
    glm::dvec2 m_last{0};
};

} // namespace grandstand
