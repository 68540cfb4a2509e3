#pragma once

#include "app/editor/tools/Tool.h"

namespace grandstand {

/// Draws a new stand by its front edge, point by point. A click or the end of a drag sets a point.
/// Its rows are like those of the selected block.
class StandTool : public Tool {
public:
    enum class Form { Straight, Curved, Polyline };

    StandTool(const ToolContext& context, Form form) : Tool(context), m_form(form) {}

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override;
    void takeBack() override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    glm::dvec2 nextPoint(const Pointer& pointer) const;
    glm::vec3 raised(glm::dvec2 place) const { return atHeight(place, static_cast<float>(m_height)); }
    Result<Id> show(std::span<const glm::dvec2> points);

    Form m_form;
    Block m_pattern;
    /// Of the plane that it is drawn on.
    double m_height = 0;
    std::vector<glm::dvec2> m_points;
    bool m_beginning = false;
    QString m_reading;
};

} // namespace grandstand
