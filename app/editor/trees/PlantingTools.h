#pragma once

#include "app/editor/tools/PlacingTool.h"
#include "core/edit/trees/Planting.h"

// The settings that these tools take must outlive them.

namespace grandstand {

/// One tree at a click.
class TreeTool : public PlacingTool {
public:
    TreeTool(const ToolContext& context, const Planting& settings) : PlacingTool(context), m_settings(settings) {}
    Info info() const override;
    bool press(const Pointer& pointer) override;

protected:
    Result<Id> add(Project& project, const Path& beside, const Spot& spot) const override;

private:
    const Planting& m_settings;
    std::uint32_t m_seed = 0;
};

/// Trees at even steps along a dragged line.
class TreeLineTool : public Tool {
public:
    TreeLineTool(const ToolContext& context, const Planting& settings) : Tool(context), m_settings(settings) {}
    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    const Planting& m_settings;
    std::optional<Planter> m_planter;
    glm::dvec3 m_from{0};
    glm::dvec3 m_to{0};
    std::uint32_t m_seed = 0;
    std::vector<Id> m_planted;
};

/// Scatters trees, or sows reeds, under a round brush. Shift removes them.
class PlantBrush : public Tool {
public:
    enum class Plants { Trees, Reeds };

    PlantBrush(const ToolContext& context, const Planting& settings, Plants plants)
        : Tool(context), m_settings(settings), m_plants(plants) {}
    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    double radius() const { return m_plants == Plants::Trees ? m_settings.brush : m_settings.reedBrush; }
    Result<> dab(Project& project, glm::dvec3 middle) const;

    const Planting& m_settings;
    Plants m_plants;
    std::optional<Planter> m_planter;
    std::optional<glm::dvec3> m_last;
    bool m_removes = false;
};

} // namespace grandstand
