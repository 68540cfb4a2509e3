#pragma once

#include "app/editor/tools/Tool.h"

namespace grandstand {

/// Takes seats out, or puts them back.
class RemoveSeatsTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    bool m_restores = false;
    /// Where the drag began, and the seat that it was last over.
    Seat m_first;
    glm::vec3 m_last{0};
    /// Whether it spans a rectangle, or takes what the pointer passes over.
    bool m_spansRectangle = true;
};

} // namespace grandstand
