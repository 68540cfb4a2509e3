#pragma once

#include "app/editor/tools/Tool.h"

namespace grandstand {

/// Adds an item where the button goes down, and carries it until the button comes up.
class PlacingTool : public Tool {
public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

protected:
    /// `beside` was selected when the button went down.
    virtual Result<Id> add(Project& project, const Path& beside, const Spot& spot) const = 0;

private:
    Result<Id> addAt(Project& project, const Id& beside, const Pointer& pointer) const;

    Id m_beside;
    bool m_placed = false;
};

} // namespace grandstand
