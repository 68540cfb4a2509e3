#pragma once

#include "core/runtime/drawing/CrowdDrawing.h"
#include "preview/gl/GlSink.h"

namespace grandstand {

/// Plays a scenario to the crowd and draws it, as it looks or under inspection.
class CrowdPass {
public:
    CrowdPass();
    ~CrowdPass();

    /// `pack` must last until the next call has returned.
    void setPack(const Pack& pack);

    /// Leaves another framebuffer and viewport bound.
    void evaluate(const FrameContext& context, GlSink& sink);
    void draw(const FrameContext& context, GlSink& sink) const;

private:
    void setMarks(Program& program, const Frame& frame);

    const Pack::Crowd* m_crowd = nullptr;
    std::optional<CrowdPlayer> m_player;
    /// By scenario.
    std::vector<std::vector<MatchEvent>> m_goals;
    CrowdDrawing m_drawing;
    TextureData m_marks;
    GLuint m_stateFramebuffer = 0;
};

} // namespace grandstand
