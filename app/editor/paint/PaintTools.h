#pragma once

#include "app/editor/paint/SeatColors.h"
#include "app/editor/tools/Tool.h"

#include <QPolygonF>

namespace grandstand {

/// Paints with the active paint. With Shift held it erases.
class PaintTool : public Tool {
public:
    PaintTool(const ToolContext& context, ActivePaint& activePaint, const SeatColors& map)
        : Tool(context), m_activePaint(activePaint), m_map(map) {}

protected:
    /// Begins the gesture, unless there is nothing to paint with.
    bool begin(bool erases);
    void paint(const SeatChoice& choice);

    ActivePaint& m_activePaint;
    const SeatColors& m_map;

private:
    std::string m_value;
};

class BrushTool : public PaintTool {
public:
    BrushTool(const ToolContext& context, ActivePaint& activePaint, const SeatColors& map, bool erases)
        : PaintTool(context, activePaint, map), m_erases(erases) {}

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    /// In the preview, the seat under the pointer.
    std::optional<glm::vec3> centerAt(const Pointer& pointer) const;

    bool m_erases;
    std::optional<glm::vec3> m_last;
};

/// In the preview it takes only the seats that can be seen.
class LassoTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_loop += pointer.pixel; }
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    QPolygonF m_loop;
};

class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;
};

/// Takes a seat's paint into the active paint, and then calls `picked`.
class EyedropperTool : public PaintTool {
public:
    EyedropperTool(const ToolContext& context, ActivePaint& activePaint, const SeatColors& map,
                   std::function<void()> picked)
        : PaintTool(context, activePaint, map), m_picked(std::move(picked)) {}

    Info info() const override;
    bool press(const Pointer& /*pointer*/) override { return false; }
    void click(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    std::optional<std::string> valueUnder(const Pointer& pointer) const;

    std::function<void()> m_picked;
};

} // namespace grandstand
