#pragma once

#include "app/editor/tools/Tool.h"
#include "core/seatfinding/bare/RowLaying.h"

namespace grandstand {

struct RowBrushSettings : Item {
    double radius = 3;
};

template <>
const Schema& schemaOf<RowBrushSettings>();

/// Lays rows of seats on whatever surface of a model is under the pointer.
class RowBrush : public Tool {
public:
    RowBrush(const ToolContext& context, const RowBrushSettings& settings) : Tool(context), m_settings(settings) {}

    Info info() const override;
    bool press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const override;

private:
    struct Target {
        const PlacedModel* model = nullptr;
        glm::vec3 point{0};
    };

    /// What a click would lay, and the undo step, point and radius for which that was worked out.
    struct Trial {
        std::uint64_t key = 0;
        std::vector<Row> rows;
    };

    std::optional<Target> targetAt(const Pointer& pointer) const;
    /// It knows only the seats within reach of a dab at `around`, where that is given.
    RowLayer makeLayer(std::optional<glm::vec3> around) const;
    const std::vector<Row>& trialAt(const Target& target) const;
    float radius() const { return static_cast<float>(m_settings.radius); }

    const RowBrushSettings& m_settings;
    mutable Trial m_trial;
    /// Of the stroke under way.
    std::optional<RowLayer> m_layer;
    Id m_model;
    std::vector<Row> m_rows;
    std::size_t m_seats = 0;
    QPointF m_lastPixel;
};

} // namespace grandstand
