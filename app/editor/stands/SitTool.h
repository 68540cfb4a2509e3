#pragma once

#include "app/editor/tools/Tool.h"

#include <functional>

namespace grandstand {

/// Hands the seat that is clicked to `sit`, with a few words on it.
class SitTool : public Tool {
public:
    using Sit = std::function<void(const Seat&, const QString&)>;

    SitTool(const ToolContext& context, Sit sit) : Tool(context), m_sit(std::move(sit)) {}

    Info info() const override;
    bool press(const Pointer& /*pointer*/) override { return false; }
    void click(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    Sit m_sit;
};

} // namespace grandstand
