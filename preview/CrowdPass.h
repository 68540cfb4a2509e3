#pragma once

#include "core/runtime/CrowdFrame.h"
#include "preview/CrowdTextures.h"
#include "preview/gl/Geometry.h"
#include "preview/gl/Program.h"

namespace grandstand {

/// Draws the spectators: first works out those in view into the state texture, then draws their cards from it.
class CrowdPass {
public:
    CrowdPass();
    ~CrowdPass();

    /// `pack` must last until the next call has returned.
    void setPack(const Pack& pack);
    /// Leaves another framebuffer and viewport bound.
    void evaluate(const FrameContext& context, Programs& programs, Quads& quads);
    void draw(const FrameContext& context, Programs& programs, Quads& quads);

private:
    struct Seen {
        float distance = 0;
        const Chunk* chunk = nullptr;
        CardForm form = CardForm::Single;
    };

    void findChunksInView(const FrameContext& context);
    void setFrame(Program& program, const FrameContext& context);
    void setMarks(Program& program, const Frame& frame);
    void setSeats(Program& program) const;

    const Pack::Crowd* m_crowd = nullptr;
    std::optional<CrowdPlayer> m_player;
    /// By scenario.
    std::vector<std::vector<MatchEvent>> m_goals;
    CrowdTextures m_textures;
    Texture m_modes;
    Texture m_regions;
    Texture m_marks;
    GLuint m_stateFramebuffer = 0;
    /// Nearest first.
    std::vector<Seen> m_seen;
};

} // namespace grandstand
