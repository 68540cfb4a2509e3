#pragma once

#include "app/editor/tools/Handles.h"
#include "app/editor/tools/Tool.h"

namespace grandstand {

/// Selects by click or by box, and drags the selection and its handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    /// Whether it is selected, itself or by its stand, and can be carried.
    bool isCarried(const Id& id) const;
    void grab(Handle handle);

    std::optional<Pointer> m_pressed;
    /// None while a box is drawn.
    std::optional<Handle> m_held;
    bool m_moved = false;
    /// Whether letting go without a drag selects what is under the pointer.
    bool m_clicks = false;
    QString m_reading;
};

} // namespace grandstand
