#pragma once

#include "core/runtime/opengl/DrawSink.h"

namespace grandstand {

/// Draws the batches of trees and reeds: one draw for all the trees of a species and level of detail.
/// Only `setBatches` allocates.
class PlantDrawing {
public:
    /// `batches` must last while this draws.
    void setBatches(const Batches& batches);

    /// Fills the table of instances with the trees that `culling` has in view, for the draws that follow.
    void placeTrees(const Culling& culling, const FrameTables& frame);
    /// `back` is the screen's Z.
    void draw(DrawSink& sink, BatchKind kind, glm::vec3 back) const;
    /// The depths of the impostors, after `Culling::cullShadowCasters`.
    void drawShadowCasters(DrawSink& sink) const;

    void listNeeds(DrawingNeeds& needs) const;

private:
    void drawWith(DrawSink& sink, const Shader& shader, const VisibleBatch& visible, glm::vec3 back) const;
    void setSettings(DrawSink& sink, const Batch& batch, int level) const;

    Shader m_caster{"impostor", "CASTING"};
    const Batches* m_batches = nullptr;
    /// By batch.
    std::vector<Shader> m_shaders;
    std::shared_ptr<ShaderTable> m_instances;
    const Culling* m_culling = nullptr;
    const FrameTables* m_frame = nullptr;
};

} // namespace grandstand
