#pragma once

#include "preview/gl/GlSink.h"
#include "preview/software/SlabDrawing.h"

namespace grandstand {

/// Draws the crowd, as it looks or under inspection.
class CrowdPass {
public:
    CrowdPass();
    ~CrowdPass();

    /// `batches` must last while this draws. `before` is the crowd of the last call, or null.
    void setBatches(const Batches& batches, const Pack::Crowd* before);

    /// Leaves another framebuffer and viewport bound.
    void drawStates(const FrameContext& context, const Culling& culling, const FrameTables& tables, GlSink& sink);
    void draw(const FrameContext& context, GlSink& sink);

private:
    int finestLevelSeen(std::span<const CrowdDrawing::BlockDraw> draws, const FrameContext& context, int level) const;
    void bindTarget(const Shared<ShaderTable>& states, TextureUploads& textures) const;
    void drawMeshes(GlSink& sink);
    void setMarks(Program& program, const Frame& frame);

    const Pack::Crowd* m_crowd = nullptr;
    CrowdDrawing m_billboards;
    SlabDrawing m_slabs;
    /// Of the last states. Null where they are of billboards alone.
    const MeshChoice* m_meshes = nullptr;
    Texture m_marks;
    GLuint m_stateFramebuffer = 0;
};

} // namespace grandstand
