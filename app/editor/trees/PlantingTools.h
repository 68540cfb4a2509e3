#pragma once

#include "app/editor/tools/PlacingTools.h"
#include "core/edit/trees/Planting.h"

// The settings that these tools take must outlive them.

namespace grandstand {

/// One tree at a click.
class TreeTool : public PlacingTool {
public:
    TreeTool(const Bench& bench, const Planting& settings) : PlacingTool(bench), m_settings(settings) {}
    About about() const override;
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
    TreeLineTool(const Bench& bench, const Planting& settings) : Tool(bench), m_settings(settings) {}
    About about() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const Sketch& sketch, const Pointer* pointer, bool busy) const override;

private:
    const Planting& m_settings;
    glm::dvec3 m_from{0};
    glm::dvec3 m_to{0};
    std::uint32_t m_seed = 0;
    std::vector<Id> m_planted;
};

/// Scatters trees, or sows reeds, under a round brush. Shift removes them.
class PlantBrush : public Tool {
public:
    enum class Crop { Trees, Reeds };

    PlantBrush(const Bench& bench, const Planting& settings, Crop crop)
        : Tool(bench), m_settings(settings), m_crop(crop) {}
    About about() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const Sketch& sketch, const Pointer* pointer, bool busy) const override;

private:
    double radius() const { return m_crop == Crop::Trees ? m_settings.brush : m_settings.reedBrush; }
    Result<> dab(Project& project, glm::dvec3 middle) const;

    const Planting& m_settings;
    Crop m_crop;
    std::optional<Planter> m_planter;
    std::optional<glm::dvec3> m_last;
    bool m_removes = false;
};

} // namespace grandstand
